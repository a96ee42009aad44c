#include "check/engines/models.hpp"

#include "check/engines/model_texts.hpp"
#include "check/syntax/dialect.hpp"
#include "check/text/godot_scenes.hpp"

#include <algorithm>
#include <map>
#include <mutex>

namespace coordlab::check {
namespace {

/// What a model says of itself. It is found without parsing, so that a program pays only for the models that it uses.
struct Header {
    std::string_view name;
    std::string_view text;
    std::string_view languages;
    std::string_view marks;
    std::string_view files;
    std::string_view folders;
    std::string_view only_for;
};

const std::vector<Header>& headers() {
    static const std::vector<Header> all = [] {
        std::vector<Header> found;
        for (const auto& [name, whole] : model_texts()) {
            const auto setting = [text = whole](const std::string& key) {
                const std::string before = '\n' + key + " = \"";
                const std::size_t at = text.find(before);
                const std::string_view rest = at == text.npos ? "" : text.substr(at + before.size());
                return rest.substr(0, rest.find('"'));
            };
            found.push_back({name, whole, setting("__languages"), setting("__marks"), setting("__files"),
                             setting("__folders"), setting("__only_for")});
        }
        return found;
    }();
    return all;
}

bool is_for(const Header& header, Language language) {
    return header.languages.empty() || is_among(name_of(family_of(language)).id, header.languages);
}

Model read_model(const Header& header) {
    Model model{parse({.path = std::string(header.name),
                       .text = std::string(header.text),
                       .language = Language::python,
                       .is_model = true}),
                header.languages.empty(), !header.marks.empty()};
    walk(*model.tree->root, [&](const Node& node) {
        if (node.form == Form::function || node.form == Form::class_) model.vocabulary.insert(node.name);
        if (node.form == Form::assign || node.form == Form::declare) model.vocabulary.insert(node[0].name);
        return node.form != Form::function;
    });
    return model;
}

const Model& model_of(const Header& header) {
    static std::mutex mutex;
    static std::map<std::string_view, Model> models;
    std::unique_lock lock(mutex);
    if (const auto known = models.find(header.name); known != models.end()) return known->second;
    lock.unlock(); // In a browser, parsing gives way to other jobs.
    Model model = read_model(header);
    lock.lock();
    return models.try_emplace(header.name, std::move(model)).first->second;
}

bool applies(const Header& header, std::span<const SharedTree> trees) {
    if (header.only_for == "files" && trees[0]->source.path.empty()) return false;
    return header.marks.empty() || std::ranges::any_of(words_of(header.marks), [&](std::string_view word) {
               // A snippet may name nothing of its engine but a member, and a module only its path.
               if (word.find('.') != word.npos)
                   return std::ranges::any_of(trees, [&](const SharedTree& tree) {
                       return (trees.size() == 1 || word[0] != '.') &&
                              tree->source.text.find(word) != std::string::npos;
                   });
               const Name mark = hashed(word);
               if (std::ranges::any_of(trees, [&](const SharedTree& tree) { return tree->packages.contains(mark); }))
                   return true;
               return std::ranges::any_of(trees,
                                          [&](const SharedTree& tree) { return tree->free_names.contains(mark); }) &&
                      std::ranges::none_of(trees, [&](const SharedTree& tree) { return tree->defines.contains(mark); });
           });
}

/// Higher for a reading that is likelier to be the one meant.
double likelihood(std::span<const SharedTree> trees) {
    const std::vector<const Model*> models = models_for(trees);
    const Dialect& dialect = dialect_of(trees[0]->language());
    double score = 0;
    for (const SharedTree& tree : trees) {
        walk(*tree->root, [&](const Node& node) {
            // One or two letters say nothing, and nor does a name that is only read.
            const bool is_used =
                node.form == Form::member ||
                (node.parent != nullptr && node.parent->form == Form::call && node.parent->parts[0] == &node) ||
                (node.parent != nullptr && node.parent->form == Form::member);
            const auto knows = [&](const Model* model) {
                const bool is_global = node.form == Form::name && !model->has_marks;
                return !model->is_common && (is_global ? model->tree->defines : model->vocabulary).contains(node.name);
            };
            if (is_used && node.word.size() > 2 && std::ranges::any_of(models, knows)) score += 1;
            if (node.type != nullptr && is_among(node.type->word, "var let const local final auto")) score -= 2;
            return true;
        });
        score -= static_cast<double>(tree->texts.size()) / 8 + (tree->is_guessed ? 1 : 0) +
                 static_cast<double>(tree->unread_bytes);
        const std::string& text = tree->source.text;
        if (text.find("#define") != text.npos && family_of(tree->language()) != Language::cpp) score -= 4;
        const bool has_ends = text.find(";\n") != text.npos || text.find(";\r") != text.npos || text.ends_with(';');
        if (has_ends && dialect.statement_end.empty()) score -= 1.5;
    }
    return score;
}

} // namespace

std::vector<const Model*> models_for(std::span<const SharedTree> trees) {
    std::vector<const Model*> models;
    const bool is_godot = is_godot_csharp(trees[0]->source);
    for (const Header& header : headers()) {
        const bool is_godots = header.name.starts_with("godot");
        if ((is_godot && is_godots) ? header.only_for.empty() || applies(header, trees)
                                    : is_for(header, trees[0]->language()) && applies(header, trees))
            models.push_back(&model_of(header));
    }
    return models;
}

void read_models_ahead(Language language) {
    for (const Header& header : headers()) {
        if (is_for(header, language) && header.marks.empty()) model_of(header);
    }
}

std::set<std::string> engine_paths(std::span<const SourceFile> files) {
    std::string names;
    std::string folder_marks;
    for (const Header& header : headers()) {
        names.append(header.files) += ' ';
        folder_marks.append(header.folders) += ' ';
    }
    std::set<std::string> paths;
    for (const SourceFile& file : files) {
        const std::size_t name = file.path.rfind('/') + 1;
        if (is_among(file.path.substr(name), names)) paths.insert(file.path);
        if (name > 0 && is_among(file.path.substr(name), folder_marks)) paths.insert(file.path.substr(0, name));
    }
    return paths;
}

Language detect_language(std::span<const std::string> texts) {
    using enum Language;
    constexpr std::size_t enough = 3000;
    std::pair best{-1e9, python};
    for (const bool must_be_valid : {true, false}) {
        for (const Language language : {python, cpp, javascript, typescript, lua, csharp, java, gdscript, rust}) {
            std::vector<SharedTree> trees;
            for (const std::string& text : texts) {
                const SourceFile source{"", must_be_valid ? text : text.substr(0, enough), language};
                trees.push_back(must_be_valid ? parse_if_valid(source) : parse(source));
                if (!trees.back()) break;
            }
            if (!trees.back()) continue;
            if (const double score = likelihood(trees); score > best.first) best = {score, language};
        }
        if (best.first > -1e9) break;
    }
    return best.second;
}

} // namespace coordlab::check
