#include "check/excerpt.hpp"

#include <algorithm>
#include <unordered_map>

namespace coordlab::check {
namespace {

std::string line_ends_of(std::string_view text) {
    std::string ends(static_cast<std::size_t>(std::ranges::count(text, '\n')), '\n');
    return ends;
}

/// Python's documentation strings go too.
void remove_comments(SourceFile& file) {
    std::vector<Replacement> removed;
    for (const Span span : comments_in(file)) removed.push_back({span, ' ' + line_ends_of(span.in(file.text))});
    const SharedTree tree = parse({file.path, edited(file.text, removed).value_or(file.text), file.language});
    removed.clear();
    walk(*tree->root, [&](const Node& node) {
        const bool is_statement =
            node.parent != nullptr && (node.parent->form == Form::block || node.parent->form == Form::class_);
        if (file.language == Language::python && node.form == Form::text && is_statement)
            removed.push_back({node.span, "\"\"" + line_ends_of(node.text())});
        return true;
    });
    file.text = edited(tree->source.text, removed).value_or(tree->source.text);
}

SourceFile with_only(SourceFile file, const std::vector<Span>& needed) {
    const SharedTree tree = parse(file);
    std::vector<Replacement> emptied;
    walk(*tree->root, [&](const Node& node) {
        const auto is_in_it = [&](Span span) { return node.span.contains(span); };
        if (node.form != Form::function || std::ranges::any_of(needed, is_in_it)) return true;
        const std::string_view body = node[1].text();
        const std::string line_ends = line_ends_of(body);
        const bool has_braces = body.starts_with('{') && body.ends_with('}');
        if (file.language == Language::python || file.language == Language::gdscript) {
            // A block may begin with the end of the line before it.
            const std::size_t first = std::min(body.size(), body.find_first_not_of(" \t\r\n"));
            const std::string lead(body.substr(0, first));
            if (node[1].form == Form::block)
                emptied.push_back({node[1].span, lead + "pass" + line_ends.substr(std::ranges::count(lead, '\n'))});
        } else if (has_braces || file.language == Language::lua) {
            emptied.push_back({node[1].span, has_braces ? '{' + line_ends + '}' : line_ends});
        }
        return false;
    });
    file.text = edited(tree->source.text, emptied).value_or(tree->source.text);
    return file;
}

/// Gives 0 to each variable of a file or a class that nothing left in the excerpt names. It may hold a key or a level.
void remove_unused_values(std::vector<SourceFile>& files) {
    std::vector<SharedTree> trees;
    std::unordered_map<std::string_view, std::size_t> mentions;
    for (const SourceFile& file : files)
        walk(*trees.emplace_back(parse(file))->root, [&](const Node& node) { return ++mentions[node.word], true; });
    for (std::size_t i = 0; i < files.size(); ++i) {
        std::vector<Replacement> removed;
        walk(*trees[i]->root, [&](const Node& node) {
            const bool is_unused = (node.form == Form::declare || node.form == Form::assign) &&
                                   node[0].form == Form::name && mentions[node[0].word] == 1;
            bool has_effect = false;
            if (is_unused)
                walk(node[1], [&](const Node& part) {
                    return !(has_effect = has_effect || part.form == Form::call || part.form == Form::function);
                });
            if (is_unused && node[1] && !has_effect)
                removed.push_back({node[1].span, '0' + line_ends_of(node[1].text())});
            return node.form != Form::function && !is_unused;
        });
        files[i].text = edited(trees[i]->source.text, removed).value_or(files[i].text);
    }
}

} // namespace

std::vector<SourceFile> excerpt_for(const Finding& finding, const std::vector<SourceFile>& files,
                                    const std::function<void()>& between_steps) {
    const auto is_same = [&](const Finding& other) {
        return share_line(other.at, finding.at) && std::tie(other.use, other.verdict, other.summary) ==
                                                       std::tie(finding.use, finding.verdict, finding.summary);
    };
    struct Reach {
        bool keeps_other_functions;
        bool keeps_other_files;
    };
    for (const auto [keeps_functions, keeps_files] :
         {Reach{false, false}, Reach{true, false}, Reach{false, true}, Reach{true, true}}) {
        std::vector<SourceFile> excerpt;
        for (const SourceFile& file : files) {
            const auto spans = finding.rests_on.find(file.path);
            const bool is_needed = spans != finding.rests_on.end();
            if (is_needed || keeps_files)
                excerpt.push_back(keeps_functions ? file
                                                  : with_only(file, is_needed ? spans->second : std::vector<Span>()));
        }
        std::ranges::for_each(excerpt, remove_comments);
        remove_unused_values(excerpt);
        if (std::ranges::any_of(check_game({excerpt}, {.between_steps = between_steps}).findings, is_same))
            return excerpt;
    }
    return files;
}

} // namespace coordlab::check
