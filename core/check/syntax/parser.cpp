#include "check/syntax/expression_parser.hpp"
#include "check/syntax/header.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <utility>

// Statements, and the blocks round them. A paste may start or stop in the middle of a block.
namespace coordlab::check {
namespace {

constexpr std::string_view assignment_operators = "= := += -= *= /= //= %= **= >>= <<= |= &=";
constexpr std::string_view declaring_words = "let var local const auto mut final static constexpr readonly public "
                                             "private protected internal inline export onready pub";
constexpr std::string_view idle_words = "import from using package use extends class_name global nonlocal pass require "
                                        "typedef template signal break continue @ ...";
constexpr std::size_t most_unread = 100;

struct Block {
    enum class End : std::uint8_t { brace, dedent, keyword, statement };

    End end = End::brace;
    std::size_t indent = 0;
    std::shared_ptr<const Obstacle> obstacle{};
    bool is_function = false;
    bool is_skipped = false;
};

class StatementParser {
public:
    explicit StatementParser(Tree& tree) : tree_(tree), in_(tree), language_(tree.language) {}

    void run() {
        while (!in_.at_end()) {
            const Token& first = in_.peek();
            while (first.starts_line && !blocks_.empty() && blocks_.back().end == Block::End::dedent &&
                   first.indent <= blocks_.back().indent)
                blocks_.pop_back();
            if (block_edge() || branch_or_loop() || container() || function()) continue;
            const std::size_t start = in_.at;
            const std::size_t count = tree_.statements.size();
            try {
                statement();
            } catch (const Unexpected& unexpected) {
                tree_.statements.resize(count);
                unread(start, unexpected.token);
            }
            end_single_statements();
        }
    }

private:
    void end_single_statements() {
        while (!blocks_.empty() && blocks_.back().end == Block::End::statement) blocks_.pop_back();
    }

    void open(Block block, const Token& header) {
        if (blocks_.size() >= limits::nesting) {
            throw Unreadable({tree_.box, header.offset,
                              fmt::format("this is nested over {} levels deep", limits::nesting),
                              "Paste only the lines that convert a point"},
                             *tree_.source);
        }
        block.indent = header.indent;
        block.end = indents_blocks(language_)    ? Block::End::dedent
                    : language_ == Language::lua ? Block::End::keyword
                    : in_.take("{")              ? Block::End::brace
                                                 : Block::End::statement;
        if (!blocks_.empty()) {
            if (!block.obstacle) block.obstacle = blocks_.back().obstacle;
            block.is_function = block.is_function || blocks_.back().is_function;
            block.is_skipped = block.is_skipped || blocks_.back().is_skipped;
        }
        blocks_.push_back(std::move(block));
    }

    bool block_edge() {
        const Token& first = in_.peek();
        const bool lua = language_ == Language::lua;
        if ((first.text == "{" && has_braces(language_)) || (lua && in_.take("do"))) {
            open({}, first);
        } else if (first.text == "}" || (lua && is_among(first.text, "end until"))) {
            ++in_.at;
            if (!blocks_.empty()) blocks_.pop_back();
            end_single_statements();
        } else if (is_among(first.text, "; ) ,")) {
            ++in_.at;
        } else if (is_among(first.text, idle_words) && !is_among(in_.peek(1).text, "= . (")) {
            const bool annotates = first.text == "@" && in_.peek(2).text == "var";
            in_.at = annotates ? in_.at + 2 : statement_end(in_.at);
            end_single_statements();
        } else {
            return false;
        }
        return true;
    }

    /// The index of the first of `marks` outside brackets, or else of the next line's first token.
    std::size_t scan_to(std::size_t from, std::string_view marks) const {
        std::size_t i = from;
        for (; in_.token(i).kind != Token::Kind::end && !is_among(in_.token(i).text, marks); ++i) {
            if (i > from && in_.token(i).starts_line) break;
            // A bracket that is never closed takes only its own line with it.
            if (in_.token(i).opens() && in_.token(in_.token(i).closer).closes()) i = in_.token(i).closer;
        }
        return i;
    }

    std::size_t statement_end(std::size_t start) const { return std::max(start + 1, scan_to(start, "; }")); }

    std::shared_ptr<const Obstacle> obstacle_at(const Token& token, bool loops) const {
        return std::make_shared<Obstacle>(
            tree_.box, token.offset, fmt::format("the result depends on this {}", loops ? "loop" : "branch"),
            loops ? "Paste only the lines inside it that convert one point"
                  : "Paste only the lines that run in the case that goes wrong, without the condition");
    }

    bool branch_or_loop() {
        const Token& first = in_.peek();
        const bool loops = is_among(first.text, "for foreach while do loop repeat");
        const bool branches =
            is_among(first.text, "if elif elseif else switch match case try catch except finally with");
        if ((!loops && !branches) || is_among(in_.peek(1).text, "= .")) return false;
        const bool lua = language_ == Language::lua;
        if (lua && first.text.starts_with("else") && !blocks_.empty()) blocks_.pop_back();
        ++in_.at;
        if (indents_blocks(language_) || first.text == "case") {
            in_.at = scan_to(in_.at, ":");
            in_.take(":");
        } else if (lua && !is_among(first.text, "else repeat")) {
            while (!in_.at_end() && !in_.take("then") && !in_.take("do")) ++in_.at;
        } else if (language_ == Language::rust) {
            in_.at = scan_to(in_.at, "{");
        } else if (!lua && in_.peek().text == "(") {
            in_.at = in_.peek().closer + 1;
        }
        open({.obstacle = obstacle_at(first, loops)}, first);
        return true;
    }

    /// A class, or the like, whose members are read as if they stood alone.
    bool container() {
        std::size_t i = in_.at;
        while (i < in_.at + 4 && is_among(in_.token(i).text, "public private export default static final pub sealed"))
            ++i;
        if (i == in_.at + 1 && in_.token(i).text == ":") {
            in_.at = i + 1;
            return true;
        }
        const std::string_view word = in_.token(i).text;
        if (!is_among(word, "class impl namespace struct interface enum type") || !in_.token(i + 1).is_name())
            return false;
        const std::size_t end = scan_to(i, indents_blocks(language_) ? ":" : "{ ; (");
        if (in_.token(end).text != "{" && in_.token(end).text != ":") return false;
        const Token& first = in_.peek();
        class_name_ = in_.token(i + 1).text;
        in_.at = end;
        in_.take(":");
        open({.is_skipped = is_among(word, "interface enum type") || (word == "struct" && language_ == Language::rust)},
             first);
        return true;
    }

    bool function() {
        const Token& first = in_.peek();
        const std::size_t start = in_.at;
        std::optional<Function> found = take_function_header(in_, language_);
        if (!found) return false;
        if (is_among(found->name, "forEach map each")) {
            open({.obstacle = obstacle_at(in_.token(start), true)}, first);
            return true;
        }
        // What a constructor sets is only where the values start.
        const bool sets_up = is_among(found->name, "__init__ constructor _init _ready new load setup") ||
                             (!class_name_.empty() && found->name == class_name_);
        if (!sets_up && tree_.function) {
            throw Unreadable({tree_.box, first.offset, "a second function starts here",
                              fmt::format("Paste only the one that does the {}, with the arithmetic of any helper "
                                          "written out in it",
                                          box_words(tree_.box))},
                             *tree_.source);
        }
        returns_next_ = found->is_expression;
        if (!sets_up) tree_.function = std::move(found);
        open({.is_function = true, .is_skipped = sets_up}, first);
        return true;
    }

    void emit(Statement statement, std::size_t start) {
        statement.span = {in_.token(start).offset, in_.passed()};
        if (!blocks_.empty()) {
            if (blocks_.back().is_skipped) return;
            if (!statement.obstacle) statement.obstacle = blocks_.back().obstacle;
            statement.is_in_function = blocks_.back().is_function;
        }
        tree_.statements.push_back(std::move(statement));
    }

    bool at_statement_end() const { return in_.peek().starts_line || is_among(in_.peek().text, "; } end else"); }

    void statement() {
        const std::size_t start = in_.at;
        if (std::exchange(returns_next_, false) || in_.take("return")) {
            Statement result{Statement::Kind::result};
            const bool wraps = puts_types_first(language_) && in_.peek().text != ";";
            if (in_.at == start || wraps || !at_statement_end()) result.value = in_.expressions();
            emit(result, start);
        } else if (in_.take("#define")) {
            const NodeId target = in_.name();
            if (in_.peek().offset == in_.passed() || in_.peek().starts_line) throw Unexpected{in_.at};
            emit({Statement::Kind::assignment, {}, target, in_.expression(), "=", {}, true, true}, start);
        } else if (!declaration()) {
            assignment_or_expression();
        }
        if (!at_statement_end() && language_ != Language::lua && !is_among(in_.peek().text, ") ,"))
            throw Unexpected{in_.at};
    }

    std::string_view annotation() {
        if (language_ == Language::lua || !in_.take(":")) return {};
        const std::size_t first = in_.at;
        in_.at = scan_to(first, "= ; ,");
        return in_.text(first, in_.at);
    }

    bool declaration() {
        std::size_t start = in_.at;
        Statement common{.kind = Statement::Kind::assignment, .declares = true};
        while (is_among(in_.peek().text, declaring_words) &&
               (in_.peek(1).is_name() || is_among(in_.peek(1).text, "( [ { &"))) {
            if (in_.peek().text == "local" && language_ != Language::lua) break;
            common.is_constant = common.is_constant || is_among(in_.peek().text, "const final constexpr readonly");
            ++in_.at;
        }
        if (in_.at > start && in_.peek().text == "&") ++in_.at;
        const std::size_t after = puts_types_first(language_) ? in_.after_type(in_.at) : in_.at;
        if (after > in_.at && in_.token(after).is_name() && is_among(in_.token(after + 1).text, "= ; , ( { [")) {
            common.type = in_.text(in_.at, after);
            in_.at = after;
        }
        if (in_.at == start) return false;
        do {
            emit(declarator(common), start);
            start = in_.at + 1;
        } while (in_.take(","));
        return true;
    }

    Statement declarator(Statement declared) {
        const bool lua = language_ == Language::lua;
        declared.target = lua ? in_.expressions() : in_.peek().opens() ? in_.list(in_.peek().offset, {}) : in_.name();
        if (in_.peek().text == "[") in_.at = in_.peek().closer + 1;
        if (const std::string_view type = annotation(); !type.empty()) declared.type = type;
        declared.operation = in_.peek().text;
        if (in_.take("=") || in_.take(":=")) {
            declared.value = lua ? in_.expressions() : in_.expression();
        } else if (in_.peek().text == "{" && in_.peek(1).text == "get") {
            in_.at = in_.peek().closer + 1;
            if (in_.take("=")) in_.expression();
        } else if (!declared.type.empty() && in_.peek().opens() && !in_.peek().starts_line) {
            declared.operation = "=";
            declared.value = in_.list(in_.peek().offset, declared.type);
        }
        if (!declared.value) declared.kind = Statement::Kind::declaration;
        return declared;
    }

    void assignment_or_expression() {
        const std::size_t start = in_.at;
        if (in_.peek().is_name() && in_.peek(1).text == ":" && language_ != Language::lua) {
            emit(declarator({.kind = Statement::Kind::assignment, .declares = true}), start);
            return;
        }
        const NodeId first = in_.expressions();
        const std::string_view operation = in_.peek().text;
        if (is_among(operation, assignment_operators)) {
            ++in_.at;
            const NodeId value = has_braces(language_) ? in_.expression() : in_.expressions();
            emit({Statement::Kind::assignment, {}, first, value, operation}, start);
            return;
        }
        // The last expression of a block is its result in Rust, and one pasted alone can mean nothing else.
        const bool is_last = in_.at_end() || (in_.peek().text == "}" && language_ == Language::rust);
        const bool is_call = tree_[first].kind == Node::Kind::call;
        const bool returns = is_last && (!is_call || (language_ == Language::rust && tree_.function));
        emit({.kind = returns ? Statement::Kind::result : Statement::Kind::expression, .value = first}, start);
    }

    void unread(std::size_t start, std::size_t culprit) {
        const Token& token = in_.token(culprit);
        const bool unclosed = token.opens() && !in_.token(token.closer).closes();
        const bool early = token.kind == Token::Kind::end || (culprit > start && token.text == ";");
        Statement skipped{Statement::Kind::unread};
        skipped.obstacle = std::make_shared<Obstacle>(
            tree_.box, token.offset,
            unclosed ? "this bracket is not closed"
            : early  ? "the line stops before its expression does"
                     : fmt::format("{} cannot be read here as {}", as_code(token.text), name_of(language_).title),
            "Paste whole lines of plain arithmetic, or choose another language");
        if (++unread_ > most_unread) throw Unreadable(*skipped.obstacle, *tree_.source);
        in_.at = statement_end(start);
        const std::size_t assigns = std::min(in_.at, scan_to(start, assignment_operators));
        for (std::size_t i = start; i < assigns; ++i) {
            if (!in_.token(i).is_name()) continue;
            std::size_t end = i + 1;
            while (is_among(in_.token(end).text, ". ->") && in_.token(end + 1).is_name()) end += 2;
            if (!in_.token(end).is_name() || in_.token(i).text == "return") skipped.touched.push_back(in_.text(i, end));
            i = end - 1;
        }
        if (assigns < in_.at) skipped.operation = "=";
        emit(skipped, start);
    }

    Tree& tree_;
    ExpressionParser in_;
    Language language_;
    std::vector<Block> blocks_;
    std::string_view class_name_;
    std::size_t unread_ = 0;
    bool returns_next_ = false;
};

} // namespace

Tree parse(std::string text, Language language, Box box) {
    Tree tree{std::make_shared<const std::string>(std::move(text)), language, box};
    StatementParser(tree).run();
    return tree;
}

} // namespace coordlab::check
