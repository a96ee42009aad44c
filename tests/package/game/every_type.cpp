// A template shows most of its warnings only once it is instantiated.
#include <coordlab/batch.hpp>
#include <coordlab/coordlab.hpp>

struct Space;

#define INSTANTIATE(T)                                                                                                 \
    template class Angle<Space, T>;                                                                                    \
    template struct Vector<Space, T>;                                                                                  \
    template struct Point<Space, T>;                                                                                   \
    template struct Polar<Space, T>;                                                                                   \
    template struct Size<Space, T>;                                                                                    \
    template struct Rect<Space, T>;                                                                                    \
    template struct Transform<Space, Space, T>;                                                                        \
    template struct Placement<Space, Space, T>;                                                                        \
    template struct View<Space, Space, T>;                                                                             \
    template struct Camera<Space, Space, T>;                                                                           \
    template struct Follower<Space, T>;                                                                                \
    template struct Fit<Space, Space, T>;                                                                              \
    template struct SquareGrid<Space, T>;                                                                              \
    template struct IsometricGrid<Space, T>;                                                                           \
    template struct StaggeredGrid<Space, T>;                                                                           \
    template struct HexGrid<Space, T>;                                                                                 \
    template bool map_coordinates(const Transform<Space, Space, T>&, std::span<const T>, std::span<T>);

namespace coordlab {
INSTANTIATE(float)
INSTANTIATE(double)
} // namespace coordlab
