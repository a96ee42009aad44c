#include "workbench/model/document.hpp"

#include "io/file.hpp"
#include "io/path.hpp"
#include "platform/abilities.hpp"
#include "scene/file.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <utility>

namespace coordlab::app {

scene::Scene with_absolute_paths(scene::Scene scene, const std::filesystem::path& read_from) {
    const std::filesystem::path file =
        std::filesystem::weakly_canonical(std::filesystem::absolute(read_from).parent_path()) / read_from.filename();
    for (scene::Attachment& attachment : scene.attachments) {
        attachment.path = path_text(beside(file, attachment.path).lexically_normal());
    }
    return scene;
}

std::string folder_name(const std::filesystem::path& file) {
    return path_text(to_path(without_hidden_folders(path_text(file))).parent_path().filename());
}

Document::Document(scene::Scene scene, Origin origin) : history_(std::move(scene)), origin_(std::move(origin)) {}

Document Document::starter(scene::Scene scene) {
    std::string title = std::exchange(scene.title, {});
    std::string caption = std::exchange(scene.caption, {});
    Document document{std::move(scene)};
    document.starter_title_ = std::move(title);
    document.starter_caption_ = std::move(caption);
    return document;
}

Document Document::unsaved(scene::Scene scene, Origin origin, std::string title, std::string caption) {
    Document document{std::move(scene), std::move(origin)};
    if (!title.empty()) document.starter_title_ = std::move(title);
    document.starter_caption_ = std::move(caption);
    document.saved_ = nullptr;
    return document;
}

std::string Document::name() const {
    if (!origin_.path.empty()) return path_text(origin_.path.filename());
    return scene().title.empty() ? starter_title_ : scene().title;
}

const std::string& Document::caption() const {
    return origin_.path.empty() && scene().caption.empty() ? starter_caption_ : scene().caption;
}

bool Document::look_for_file() {
    const bool missing = abilities().reaches_user_files && !origin_.path.empty() && file_stamp(origin_.path).empty();
    return std::exchange(file_missing_, missing) != missing;
}

bool Document::has_changes() const {
    return file_missing_ || !saved_ || (saved_ != history_.current() && !same_work(*saved_, scene()));
}

bool Document::has_only_a_new_log() const {
    scene::Scene without_log = scene();
    without_log.evidence.log.clear();
    return has_changes() && !has_files() && saved_ && same_work(*saved_, without_log);
}

bool Document::changed_outside() const {
    const std::string stamp = file_stamp(origin_.path);
    return abilities().reaches_user_files && !stamp.empty() && stamp != origin_.stamp;
}

void Document::save_as(const std::filesystem::path& path) {
    scene::Scene written = scene();
    const auto as_user_knows = [](const std::filesystem::path& file) {
        return to_path(without_hidden_folders(path_text(file)));
    };
    const std::filesystem::path real_path = std::filesystem::weakly_canonical(std::filesystem::absolute(path));
    for (scene::Attachment& attachment : written.attachments) {
        const auto looks_the_same = [&](const scene::Attachment& other) {
            return other.path != attachment.path &&
                   as_user_knows(to_path(other.path)) == as_user_knows(to_path(attachment.path));
        };
        const std::filesystem::path file = to_path(attachment.path);
        const std::filesystem::path relative =
            std::ranges::any_of(scene().attachments, looks_the_same)
                ? file.lexically_proximate(real_path.parent_path())
                : as_user_knows(file).lexically_proximate(as_user_knows(real_path).parent_path());
        attachment.path = path_text(relative.generic_u8string());
    }
    scene::save_scene(written, path);
    origin_ = {std::filesystem::absolute(path), file_stamp(path)};
    file_missing_ = false;
    saved_ = history_.current();
}

void Document::reload() {
    std::string stamp = file_stamp(origin_.path); // Before reading, so that a write during the read shows later.
    history_.change(with_absolute_paths(scene::load_scene(origin_.path, scene::InvalidSteps::keep), origin_.path));
    history_.commit();
    origin_.stamp = std::move(stamp);
    saved_ = history_.current();
}

} // namespace coordlab::app
