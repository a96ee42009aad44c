#pragma once

#include <coordlab/transform.hpp>

#include <optional>
#include <vector>

// Least-squares maps through matched points. Each makes the summed squared distances in `To` smallest.
namespace coordlab::calibrate {

template <class From, class To>
struct Match {
    Point<From> from;
    Point<To> to;
};

/// The sums that every fit needs, taken about the centres so that points far from the origin lose no digits.
template <class From, class To>
struct Moments {
    Match<From, To> center{};
    double xx = 0;
    double xy = 0;
    double yy = 0;
    Vector<To> by_x{}; ///< The sum of from.x times `to`.
    Vector<To> by_y{};

    explicit Moments(const std::vector<Match<From, To>>& matches) {
        double count = 0;
        for (const auto& [from, to] : matches) {
            count += 1;
            center.from += (from - center.from) / count;
            center.to += (to - center.to) / count;
        }
        for (const auto& [from, to] : matches) {
            const auto [x, y] = from - center.from;
            xx += x * x;
            xy += x * y;
            yy += y * y;
            by_x += x * (to - center.to);
            by_y += y * (to - center.to);
        }
    }

    [[nodiscard]] std::optional<Transform<From, To>> through_center(Vector<To> x_axis, Vector<To> y_axis) const {
        const auto map = Transform<From, To>::from_basis(x_axis, y_axis, {}).sending(center.from, center.to);
        return map.is_finite() ? std::optional(map) : std::nullopt;
    }
};

/// Nothing when the `from` points lie on one line, as fewer than three always do.
template <class From, class To>
[[nodiscard]] std::optional<Transform<From, To>> fit_affine(const std::vector<Match<From, To>>& matches) {
    const Moments m(matches);
    const double det = m.xx * m.yy - m.xy * m.xy;
    if (!(det > 1e-12 * m.xx * m.yy)) return std::nullopt;
    return m.through_center((m.by_x * m.yy - m.by_y * m.xy) / det, (m.by_y * m.xx - m.by_x * m.xy) / det);
}

/// One zoom, a turn and a shift, after negating y if `mirrored`. Nothing when the `from` points are all the same.
template <class From, class To>
[[nodiscard]] std::optional<Transform<From, To>> fit_similarity(const std::vector<Match<From, To>>& matches,
                                                                bool mirrored) {
    const Moments m(matches);
    if (!(m.xx + m.yy > 0)) return std::nullopt;
    const double sign = mirrored ? -1 : 1;
    const Vector<To> x_axis = Vector<To>{m.by_x.x + sign * m.by_y.y, m.by_x.y - sign * m.by_y.x} / (m.xx + m.yy);
    return m.through_center(x_axis, sign * Vector<To>{-x_axis.y, x_axis.x});
}

} // namespace coordlab::calibrate
