#pragma once

#include "check/meaning/flow.hpp"

// Which names are the point going in, and which the point coming out.
namespace coordlab::check {

/// One box, followed.
struct BoxReading {
    Tree tree;
    Bindings bindings{};
    Flow flow{};
    Site result{};
    std::array<std::string, 2> point_text{};

    void refresh() { flow = follow(tree, bindings); }
    [[nodiscard]] Unreadable refusal(std::size_t offset, std::string problem, std::string advice) const {
        return {{tree.box, offset, std::move(problem), std::move(advice)}, *tree.source};
    }
    /// Its place among the function's parameters, for a key such as pos.x.
    [[nodiscard]] std::optional<std::size_t> parameter_of(std::string_view key) const;
};

/// Whether the two names may be one value: `self.zoom` and `camera.zoom`, `cam_x` and `camera.x`.
[[nodiscard]] bool are_alike(std::string_view a, std::string_view b);

/// Whether `other` reads or sets this name, or one like it.
[[nodiscard]] bool is_known_to(const BoxReading& other, std::string_view key);

/// Where a box computes only one thing, takes it for a vector and follows the box again.
void settle_shape(BoxReading& box);

/// The site that the box ends in. Throws Unreadable if it has none.
[[nodiscard]] Site find_result(const BoxReading& box, const BoxReading* other);

/// The last site of this flow that is the same kind of thing as `site`, under the same names.
[[nodiscard]] const Site* same_site(const Flow& flow, const Site& site);

/// The two names that `box.result` is a conversion of, x first. Throws Unreadable if there are none.
[[nodiscard]] std::array<Term, 2> find_point(const BoxReading& box, const BoxReading* other);

} // namespace coordlab::check
