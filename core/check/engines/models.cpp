#include "check/engines/models.hpp"

#include "check/engines/model_texts.hpp"
#include "check/syntax/dialect.hpp"

#include <algorithm>
#include <map>
#include <mutex>

namespace coordlab::check {
namespace {

constexpr std::string_view model_folder = "<model>";

/// Found without parsing, so that a program pays only for the models of its language.
std::string_view setting_in(std::string_view text, const std::string& name) {
    const std::string before = '\n' + name + " = \"";
    const std::size_t at = text.find(before);
    return at == text.npos ? ""
                           : text.substr(at + before.size(), text.find('"', at + before.size()) - at - before.size());
}

Model read_model(std::string_view name, std::string_view text) {
    Model model{name, parse({std::string(name), std::string(text), Language::python, std::string(model_folder)}),
                setting_in(text, "__languages")};
    walk(*model.tree->root, [&](const Node& node) {
        if (node.form == Form::function || node.form == Form::class_) model.vocabulary.insert(node.name);
        if (node.form != Form::assign && node.form != Form::declare) return node.form != Form::function;

        for (const std::string_view mark : words_of(node[0].word == "__marks" ? node[1].word : ""))
            model.marks.push_back(hashed(mark));
        model.vocabulary.insert(node[0].name);
        return true;
    });
    return model;
}

const Model& model_called(std::string_view name, std::string_view text) {
    static std::mutex mutex;
    static std::map<std::string_view, Model> models;
    std::unique_lock lock(mutex);
    if (const auto known = models.find(name); known != models.end()) return known->second;
    lock.unlock(); // In a browser, parsing gives way to other jobs.
    Model model = read_model(name, text);
    lock.lock();
    return models.try_emplace(name, std::move(model)).first->second;
}

bool applies(const Model& model, std::span<const SharedTree> trees) {

    return model.marks.empty() || std::ranges::any_of(model.marks, [&](Name mark) {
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
                const bool is_global = node.form == Form::name && model->marks.empty();
                return !model->languages.empty() &&
                       (is_global ? model->tree->defines : model->vocabulary).contains(node.name);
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
    for (const auto& [name, text] : model_texts()) {
        const std::string_view languages = setting_in(text, "__languages");
        if (!languages.empty() && !is_among(name_of(family_of(trees[0]->language())).id, languages)) continue;
        if (const Model& model = model_called(name, text); applies(model, trees)) models.push_back(&model);
    }
    return models;
}

std::set<std::string> engine_paths(std::span<const SourceFile> files) {
    std::string names;
    std::string folder_marks;
    for (const auto& [name, text] : model_texts()) {
        names.append(setting_in(text, "__files")) += ' ';
        folder_marks.append(setting_in(text, "__folders")) += ' ';
    }
    std::set<std::string> paths;
    for (const SourceFile& file : files) {
        const std::size_t name = file.path.rfind('/') + 1;
        if (is_among(file.path.substr(name), names)) paths.insert(file.path);
        if (name > 0 && is_among(file.path.substr(name), folder_marks)) paths.insert(file.path.substr(0, name));
    }
    return paths;
}

bool is_model(const Node& node) { return node.source->folder == model_folder; }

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
