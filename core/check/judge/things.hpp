#pragma once

#include "check/judge/link.hpp"

#include <map>
#include <set>

namespace coordlab::check {

/// An object's summary, and one of its fields.
using Storage = std::pair<std::uint64_t, Name>;

/// Finds the drawings of a thing by the storage that they share with formulas about it.
class DrawnThings {
public:
    explicit DrawnThings(Analysis& analysis) : analysis_(analysis) {}

    /// A copy of `picking` for each, the likeliest first.
    [[nodiscard]] std::vector<Link> links_for(const Link& picking, std::span<const Term> formulas);

private:
    void index_pictures();
    [[nodiscard]] double rarity(const Storage& one) const;

    void add_with_counters(const Link& link, std::vector<Link>& links);
    [[nodiscard]] bool share_container(const std::vector<Term>& tested, const std::vector<Term>& drawn) const;

    Analysis& analysis_;
    std::vector<std::array<std::set<Storage>, 2>> storage_; ///< Of each picture's x and y.
    std::map<Storage, std::vector<std::size_t>> drawn_by_;
    std::set<Storage> variables_; ///< Those that stay symbols, and are no constants.
};

} // namespace coordlab::check
