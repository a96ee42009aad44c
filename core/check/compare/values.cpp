#include "check/compare/values.hpp"

#include "check/meaning/words.hpp"

#include <algorithm>
#include <cmath>

namespace coordlab::check {
namespace {

using VariableRole = Variable::Role;

constexpr std::array<std::pair<std::string_view, std::string_view>, 6> short_cosines_and_sines{
    {{"c", "s"}, {"ca", "sa"}, {"cs", "sn"}, {"co", "si"}, {"cosa", "sina"}, {"cost", "sint"}}};

/// How fast the angle of a sine or cosine turns with this name; 0 if it is in none.
double turn_rate(const TermPair& terms, const Term& name) {
    double rate = 0;
    for (const Term& term : terms) {
        walk(term, [&](const Term& part) {
            if (rate != 0 || (part->op != Op::sin && part->op != Op::cos) || !contains(part, name)) return;
            Values values;
            for (const Term& other : names_in({part})) values[other->key] = 1;
            const double before = value_of(part->a, values);
            values[name->key] = 2;
            rate = std::abs(value_of(part->a, values) - before);
        });
    }
    return rate;
}

VariableRole role_of(const Term& name, const std::vector<Term>& all, const TermPair& drawn) {
    const std::string& key = name->key;
    const std::string_view last = is_among(last_segment(key), "x y") ? key : last_segment(key);
    if (const double rate = turn_rate(drawn, name); rate > 0)
        return rate < 0.1 ? VariableRole::degrees : VariableRole::radians;
    for (const auto& [cosine, sine] : short_cosines_and_sines) {
        if (!has_key(all, cosine) || !has_key(all, sine)) continue;
        if (key == cosine || key == sine) return key == cosine ? VariableRole::cosine : VariableRole::sine;
    }
    if (has_word(last, "cos cosine")) return VariableRole::cosine;
    if (has_word(last, "sin sine")) return VariableRole::sine;
    if (has_word(last, "ppm ppu per") || (has_word(last, vocabulary::tile) && !has_word(last, "offset origin scale")))
        return has_word(last, "board grid") && has_word(key, "x y left top") ? VariableRole::position
                                                                             : VariableRole::tile;
    if (has_word(last, vocabulary::factor)) return VariableRole::factor;
    if (has_word(last, vocabulary::size)) return has_word(key, "tile cell") ? VariableRole::tile : VariableRole::size;
    const auto multiplies = [&](const Term& part) {
        return (part->op == Op::multiply || part->op == Op::divide) && part->moves &&
               (same(bare(part->a), name) || same(bare(part->b), name));
    };
    if (!any_part(drawn[0], multiplies) && !any_part(drawn[1], multiplies)) return VariableRole::position;
    return name->type == Numeric::whole ? VariableRole::tile : VariableRole::factor;
}

/// From 0 up to 1, and the same on every system.
double share_for(std::string_view key, unsigned seed) {
    std::uint64_t hash = 0xCBF29CE484222325U + seed;
    for (const char c : key) hash = (hash ^ static_cast<unsigned char>(c)) * 0x100000001B3U;
    for (int round = 0; round < 2; ++round) hash = (hash ^ (hash >> 31U)) * 0x9E3779B97F4A7C15U;
    return static_cast<double>(hash >> 11U) * 0x1p-53;
}

} // namespace

std::vector<Variable> variables_of(const Reading& reading) {
    const TermPair drawn = reading.draw.result.terms();
    std::vector<Term> names = names_in(drawn);
    for (const Term& name : reading.pick ? names_in(reading.pick->result.terms()) : std::vector<Term>()) {
        if (!has_key(names, name->key)) names.push_back(name);
    }
    std::vector<Variable> variables;
    for (const Term& name : names) {
        const bool vertical = has_word(name->key, "y height h th top rows") || name->key.ends_with('y');
        variables.push_back(
            {name->key, name->text, role_of(name, names, drawn), name->type == Numeric::whole, vertical, name->vector});
    }
    // Each y straight after its x.
    for (auto x = variables.begin(); x != variables.end(); ++x) {
        const auto y = std::find_if(x + 1, variables.end(),
                                    [&](const Variable& v) { return pairing_of(x->key, v.key).has_value(); });
        if (y != variables.end()) std::rotate(x + 1, y, y + 1);
    }
    return variables;
}

Values arbitrary_values(const std::vector<Variable>& variables, unsigned seed) {
    Values values;
    std::set<double> taken;
    for (const Variable& variable : variables) {
        const double share = share_for(variable.key, seed);
        const double turn = 0.3 + 0.9 * share_for("", seed);
        double value = 0;
        switch (variable.role) {
        case VariableRole::factor: value = variable.is_whole ? std::floor(2 + 5 * share) : 1.2 + 1.7 * share; break;
        case VariableRole::radians: value = 0.3 + 0.9 * share; break;
        case VariableRole::degrees: value = std::floor(17 + 53 * share); break;
        case VariableRole::cosine: value = std::cos(turn); break;
        case VariableRole::sine: value = std::sin(turn); break;
        default:
            value = 4 * std::floor(variable.role == VariableRole::tile ? 7 + 18 * share : 29 * std::pow(16, share));
            while (!taken.insert(value).second) value += 4;
            if (seed % 2 == 1 && has_word(variable.key, "cam camera scroll pan") &&
                variable.role == VariableRole::position)
                value = -value;
        }
        values[variable.key] = value;
    }
    return values;
}

Values everyday_values(const std::vector<Variable>& variables, bool is_isometric) {
    Values values;
    std::array<double, 2> positions{};
    double factors = 0;
    for (const Variable& variable : variables) {
        const bool vertical = variable.is_vertical;
        const double half = has_word(variable.key, "half") ? 0.5 : 1;
        double& value = values[variable.key];
        switch (variable.role) {
        case VariableRole::factor: value = vertical ? 1 + std::max(1.0, factors) : 1 + ++factors; break;
        case VariableRole::radians: value = 0.5; break;
        case VariableRole::degrees: value = 30; break;
        case VariableRole::cosine: value = 0.8; break;
        case VariableRole::sine: value = 0.6; break;
        case VariableRole::tile: value = half * (is_isometric && !vertical ? 64 : 32); break;
        case VariableRole::size:
            value = has_word(variable.key, "virtual game base logical design internal native world map target v")
                        ? (vertical ? 180 : 320)
                        : half * (vertical ? 600 : 800);
            break;
        case VariableRole::position:
            value = has_word(variable.key, "rows cols columns") ? 15
                    : has_word(variable.key, "center centre")
                        ? (vertical ? 300 : 400)
                        : (vertical ? 50 : 100) + 40 * positions[vertical ? 1 : 0]++;
        }
    }
    return values;
}

} // namespace coordlab::check
