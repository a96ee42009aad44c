#include "assets/shelf.hpp"

#include "assets/placing.hpp"

#include <algorithm>
#include <span>

namespace coordlab::app {
namespace {

void finish_loading(Item& item, Bench& bench) {
    try {
        item.asset = std::exchange(item.job, nullptr)->take();
        if (item.asset->map) item.notes = item.asset->map->notes;
    } catch (const std::exception& error) {
        item.notes.problems = {error.what()};
    }
    if (!item.notes.problems.empty()) gui().notify(*item.notes.problems.begin(), Tone::problem);
    if (!item.arriving || !item.asset) return;
    bench.edit([&](scene::Scene& scene) { item.attachment = attach(scene, item.attachment, item.asset->bounds); });
    bench.settle();
}

/// A scene keeps the grid that the map had when it was made.
void check_grid(Item& item, const Survey& survey) {
    if (!item.asset || !item.asset->map) return;
    static const std::string warning =
        "The scene's cells are not where this map has them. Open the map again for its grid.";
    const auto differs = [&](Cell cell) {
        const auto [x, y] = item.asset->map->geometry.center(cell);
        const auto ours = survey.map({1.0 * cell.column, 1.0 * cell.row}, "cell", item.attachment.space);
        return ours && distance(*ours, AnyPoint{x, y}) > 1e-6;
    };
    item.notes.problems.erase(warning);
    if (differs({0, 0}) || differs({1, 1})) item.notes.problems.insert(warning);
}

/// Whether what was read for one serves the other. A space's name may choose a point file's columns.
bool reads_alike(const scene::Attachment& a, const scene::Attachment& b) {
    return a.kind == b.kind && a.path == b.path && (a.kind != scene::AttachmentKind::points || a.space == b.space);
}

} // namespace

std::string Item::name() const { return std::filesystem::path(attachment.path).filename().string(); }

void Item::load(std::optional<tiled::Map> read) {
    asset.reset();
    notes = {};
    moved.clear();
    job = std::make_unique<Job<Asset>>([what = attachment, read = std::move(read)](JobLink& link) mutable {
        return load_asset(what, std::move(read), [&](double done) { link.report(done); });
    });
}

void Item::cancel() {
    job.reset();
    notes.problems = {"Not read: you cancelled it."};
}

void Shelf::update(Bench& bench) {
    notice_opening(bench);
    for (Item& item : items_) {
        if (item.job && item.job->finished()) finish_loading(item, bench);
        if (!item.job) item.arriving = false;
        for (auto& [space, dots] : item.moved) dots.update();
    }
    match(bench.scene());
    for (Item& item : items_) check_grid(item, bench.survey());
    expected_.reset();
}

void Shelf::receive(const Bench& bench, scene::Attachment dropped) {
    notice_opening(bench);
    if (items_.size() >= max_attachments) {
        gui().notify("A scene shows at most " + std::to_string(max_attachments) + " files. Remove one first.",
                     Tone::problem);
        return;
    }
    items_.push_back({.attachment = std::move(dropped), .arriving = true});
    items_.back().load();
}

void Shelf::notice_opening(const Bench& bench) {
    if (std::exchange(opening_, bench.opening()) != bench.opening()) items_.clear();
}

/// Leaves one item for each attachment, in their order, and then those still arriving.
void Shelf::match(const scene::Scene& scene) {
    std::list<Item> matched;
    for (const scene::Attachment& attachment :
         std::span(scene.attachments).first(std::min(scene.attachments.size(), max_attachments))) {
        // Its own newest item, so that dropping a file again shows what it holds now; or else one that was moved.
        auto found = items_.end();
        for (auto item = items_.begin(); item != items_.end(); ++item) {
            if (item->arriving || !reads_alike(item->attachment, attachment)) continue;
            if (found == items_.end() || item->attachment == attachment) found = item;
        }
        if (found != items_.end()) {
            matched.splice(matched.end(), items_, found);
            matched.back().attachment = attachment;
        } else {
            matched.push_back({.attachment = attachment});
            matched.back().load(std::exchange(expected_, std::nullopt));
        }
    }
    std::erase_if(items_, [](const Item& item) { return !item.arriving; });
    items_.splice(items_.begin(), matched);
}

bool Shelf::busy() const {
    return std::ranges::any_of(items_, [](const Item& item) {
        return item.job || std::ranges::any_of(item.moved, [](const auto& seen) { return seen.second.busy(); });
    });
}

} // namespace coordlab::app
