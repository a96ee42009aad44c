#include "workbench/document/document_controller.hpp"

#include "io/error.hpp"
#include "io/file.hpp"
#include "io/path.hpp"
#include "io/text.hpp"
#include "platform/abilities.hpp"
#include "ui/widgets/widgets.hpp"
#include "workbench/document/recent.hpp"

#include <fmt/core.h>

#include <utility>

namespace coordlab::app {
namespace {

bool holds_tiled_map(const std::filesystem::path& file) try {
    const std::string extension = lower_case(path_text(file.extension()));
    if (extension == ".tmx" || extension == ".tmj") return true;
    return std::filesystem::is_regular_file(file) && tiled::open_scene_or_map(file, scene::InvalidSteps::keep).map;
} catch (const Error&) {
    return false;
}

} // namespace

DocumentController::DocumentController(OpenScene& open_scene, Tabs tabs)
    : host_(open_scene.host()), open_scene_(open_scene), tabs_(tabs), recent_(recent_files(host_.user_folder())),
      recovery_(host_.user_folder()), last_open_(folder_of_last_open(host_.user_folder())) {}

bool DocumentController::watching() const {
    return abilities().reaches_user_files && !open_scene_.document().origin().path.empty();
}

void DocumentController::report_failure(std::string_view what, const std::exception& error) const {
    host_.notify(fmt::format("{} {}", what, error.what()), Tone::problem);
}

std::optional<Purpose> DocumentController::recover(const std::optional<std::filesystem::path>& file) {
    std::optional<KeptScene> left = adopt_scene(recovery_, file);
    const bool is_unsaved = left.has_value();
    if (!left) left = adopt_scene(last_open_, file);
    if (!left) return std::nullopt;
    if (!is_unsaved) left->document.mark_saved();
    open_scene_.open(std::move(left->document));
    if (is_unsaved) host_.notify("Your unsaved work on " + open_scene_.document().name() + " is back.", Tone::plain);
    return left->purpose;
}

DocumentController::Loaded DocumentController::load(const std::filesystem::path& file,
                                                    const tiled::Progress& progress) {
    Origin origin{std::filesystem::absolute(file), file_stamp(file)};
    Loaded loaded{tiled::open_scene_or_map(file, scene::InvalidSteps::keep, progress), std::move(origin)};
    loaded.opened.scene = with_absolute_paths(std::move(loaded.opened.scene), file);
    if (loaded.opened.map) loaded.opened.scene.attachments.front().path = path_text(loaded.origin.path); // Link or not.
    return loaded;
}

void DocumentController::adopt(Loaded loaded) {
    const bool is_file = !loaded.origin.stamp.empty();
    const bool is_scene_file = is_file && !loaded.opened.map; // A map is only ever read.
    if (is_file) remember(loaded.origin.path);
    for (const std::unique_ptr<Tab>& tab : tabs_) tab->preview_opening(loaded.opened, loaded.origin.path);
    open_scene_.open(Document{std::move(loaded.opened.scene), is_scene_file ? loaded.origin : Origin{}});
}

void DocumentController::open_now(const std::filesystem::path& file) { adopt(load(file, {})); }

void DocumentController::open(const std::filesystem::path& file) {
    loading_ = std::make_unique<Job<Loaded>>(
        [file](JobLink& link) { return load(file, [&](double done) { link.report(done); }); });
}

void DocumentController::open(scene::Scene scene) {
    when_safe([this, scene = std::move(scene)] { open_scene_.open(Document::starter(scene)); });
}

void DocumentController::open_with_log(scene::Scene scene) {
    if (!open_scene_.document().has_only_a_new_log()) return open(std::move(scene));
    const std::string log = open_scene_.scene().evidence.log;
    open_scene_.open(Document::starter(std::move(scene)));
    open_scene_.edit([&](scene::Scene& opened) { opened.evidence.log = log; });
}

void DocumentController::choose_file_to_open() {
    if (ask_host_for(Wanted::files)) return;
    open_dialog_.begin(recent_.empty() ? "" : recent_.front().parent_path() / "");
}

void DocumentController::remember(const std::filesystem::path& file) {
    add_recent_file(host_.user_folder(), file);
    recent_ = recent_files(host_.user_folder());
}

void DocumentController::save() {
    const Document& document = open_scene_.document();
    if (document.origin().path.empty()) {
        save_as();
    } else if (document.changed_outside()) {
        asking_to_overwrite_ = true;
    } else {
        write_to(document.origin().path);
    }
}

void DocumentController::save_as() {
    std::filesystem::path suggestion = open_scene_.document().origin().path;
    if (suggestion.empty()) {
        const std::string stem = snake_case(open_scene_.document().name());
        suggestion =
            (recent_.empty() ? "" : recent_.front().parent_path()) / ((stem.empty() ? "my" : stem) + "_scene.json");
    }
    save_dialog_.begin(suggestion);
}

void DocumentController::write_to(const std::filesystem::path& file) {
    for (const std::unique_ptr<Tab>& tab : tabs_) tab->prepare_saving(open_scene_);
    try {
        if (holds_tiled_map(file))
            throw Error(path_text(file) + ": that name is a Tiled map's, and maps are never written");
        for (const scene::Attachment& attachment : open_scene_.scene().attachments) {
            if (std::error_code missing; !std::filesystem::equivalent(file, to_path(attachment.path), missing))
                continue;
            throw Error(path_text(file) + ": the scene shows that file, so it is never written");
        }
        open_scene_.document().save_as(file);
        if (!abilities().reaches_user_files) hand_over(file, read_bytes(file, std::filesystem::file_size(file)));
    } catch (const std::exception& error) {
        after_saving_ = {};
        report_failure("Not saved, and your work is still here.", error);
        return;
    }
    copied_ = nullptr;
    remember(open_scene_.document().origin().path);
    host_.notify("Saved " + open_scene_.document().name(), Tone::plain);
    if (after_saving_) std::exchange(after_saving_, {})();
}

bool DocumentController::look_for_file() {
    Document& document = open_scene_.document();
    if (!document.look_for_file()) return false;
    copied_ = nullptr;
    keep_copy();
    if (document.file_missing())
        host_.notify(document.name() + " has been deleted or moved. Save to keep this scene.", Tone::problem);
    return true;
}

bool DocumentController::would_lose_work() {
    look_for_file();
    return open_scene_.document().has_changes();
}

void DocumentController::when_safe(std::function<void()> action) {
    if (!would_lose_work()) return action();
    after_saving_ = std::move(action);
    asking_to_save_ = true;
}

void DocumentController::abandon() {
    open_scene_.open({});
    recovery_.discard();
    last_open_.discard();
}

void DocumentController::keep_copy() {
    Document& document = open_scene_.document();
    if (std::exchange(copied_, document.history().current()) == document.history().current()) return;
    try {
        if (document.has_changes()) keep_scene(recovery_, document, purpose_);
        if (!document.has_changes()) recovery_.discard();
        !document.has_changes() && document.has_files() ? keep_scene(last_open_, document, purpose_)
                                                        : last_open_.discard();
        copy_failed_ = false;
    } catch (const std::exception& error) {
        if (!std::exchange(copy_failed_, true))
            report_failure("Save soon: no copy of your work can be kept against a crash.", error);
    }
}

std::optional<std::filesystem::path> DocumentController::attend(Purpose purpose) {
    if (std::exchange(purpose_, purpose) != purpose) copied_ = nullptr;
    if (loading_ && loading_->finished()) {
        try {
            const auto loaded = std::make_shared<Loaded>(std::exchange(loading_, nullptr)->take());
            when_safe([this, loaded] { adopt(std::move(*loaded)); });
        } catch (const std::exception& error) {
            report_failure("Not opened.", error);
        }
    }
    show_progress();
    show_questions();
    if (const auto file = save_dialog_.show()) write_to(*file);
    if (!asking_to_save_ && !asking_to_overwrite_ && !save_dialog_.is_open()) after_saving_ = {};
    if (!ImGui::IsAnyMouseDown()) {
        open_scene_.document().history().commit();
        keep_copy();
    }
    return open_dialog_.show();
}

bool DocumentController::poll() {
    Document& document = open_scene_.document();
    const bool came_or_went = look_for_file();
    if (!document.changed_outside()) return came_or_went;
    const std::string stamp = file_stamp(document.origin().path);
    if (std::exchange(reported_stamp_, stamp) == stamp && document.has_changes()) return false;
    if (document.has_changes()) {
        host_.notify(document.name() + " has changed outside. Your unsaved version stays here.", Tone::problem);
        return true;
    }
    if (stamp == unreadable_stamp_) return false;
    try {
        document.reload();
        host_.notify("Reloaded " + document.name(), Tone::plain);
    } catch (const std::exception& error) {
        unreadable_stamp_ = stamp;
        report_failure("The file has changed, but was not reloaded.", error);
    }
    return true;
}

void DocumentController::show_progress() {
    bool open = loading_ && loading_->done() > 0; // A small file is read before there is anything to show.
    const bool was_open = open;
    dialog("Opening", open, 380, [&] {
        ImGui::ProgressBar(static_cast<float>(loading_->done()), {-1, px(8)}, "");
        if (button("cancel_opening", "Cancel")) open = false;
    });
    if (was_open && !open) loading_.reset();
}

void DocumentController::show_questions() {
    const std::string name = open_scene_.document().name();
    bool saving = false;
    dialog("Save your changes?", asking_to_save_, 440, [&] {
        paragraph(name + (open_scene_.document().file_missing() ? " is no longer on the disk."
                                                                : " has changes that are not saved."),
                  palette().text);
        ImGui::Spacing();
        saving = button("answer.save", "Save", Emphasis::primary) ||
                 (!ImGui::IsWindowAppearing() && key_pressed(Key::enter));
        ImGui::SameLine();
        const bool discarding = button("answer.discard", "Discard them");
        ImGui::SameLine();
        if (button("answer.cancel", "Cancel") || saving || discarding) asking_to_save_ = false;
        if (discarding) std::exchange(after_saving_, {})();
    });
    if (saving) save();

    dialog("The file has changed", asking_to_overwrite_, 480, [&] {
        paragraph("Another program has written " + name + " since it was opened here.", palette().text);
        ImGui::Spacing();
        saving = button("answer.save_as", "Save mine as…", Emphasis::primary);
        ImGui::SameLine();
        const bool overwriting = button("answer.overwrite", "Overwrite it");
        ImGui::SameLine();
        if (button("answer.cancel", "Cancel") || saving || overwriting) asking_to_overwrite_ = false;
        if (saving) save_as();
        if (overwriting) write_to(std::filesystem::path{open_scene_.document().origin().path});
    });
}

} // namespace coordlab::app
