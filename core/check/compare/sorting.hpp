#pragma once

#include <algorithm>
#include <utility>
#include <vector>

namespace coordlab::check {

/// Items with equal keys keep their order. std::stable_sort draws a deprecation warning from some libraries.
template <class Item, class Key>
void sort_stably(std::vector<Item>& items, Key key) {
    std::vector<std::pair<decltype(key(items[0])), std::size_t>> order;
    order.reserve(items.size());
    for (const Item& item : items) order.emplace_back(key(item), order.size());
    std::ranges::sort(order);
    std::vector<Item> sorted;
    sorted.reserve(items.size());
    for (const auto& place : order) sorted.push_back(std::move(items[place.second]));
    items = std::move(sorted);
}

} // namespace coordlab::check
