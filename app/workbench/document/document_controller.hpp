#pragma once

#include "files/file_dialog.hpp"
#include "platform/job.hpp"
#include "tiled/to_scene.hpp"
#include "workbench/document/kept_scene.hpp"
#include "workbench/view/panes.hpp"

#include <filesystem>
#include <functional>
#include <memory>
#include <optional>
#include <vector>

namespace coordlab::app {

/// Opening, saving and closing the open scene, with the questions that keep work from being lost.
class DocumentController {
public:
    DocumentController(OpenScene& open_scene, Tabs tabs);

    /// Brings back work that a crash left: if `file` is given, only work on it. Gives what it was open for.
    std::optional<Purpose> recover(const std::optional<std::filesystem::path>& file);
    /// Waits for the file. Throws Error.
    void open_now(const std::filesystem::path& file);
    /// Reads it on another thread. A bad file leaves the open scene alone.
    void open(const std::filesystem::path& file);
    void open(scene::Scene scene);
    /// A log is taken along, if it is the only work that would be left behind.
    void open_with_log(scene::Scene scene);
    void choose_file_to_open();
    void save();
    void save_as();

    [[nodiscard]] bool would_lose_work();
    /// Runs `action` at once if nothing is unsaved, and otherwise once the user has saved or given the changes up.
    void when_safe(std::function<void()> action);

    /// Every frame: ends an edit, keeps a copy of unsaved work, and shows the dialogs. Gives a file that the user has
    /// chosen to open.
    [[nodiscard]] std::optional<std::filesystem::path> attend(Purpose purpose);
    /// Reloads a file that changed outside, if nothing is unsaved. True if there is something new to show.
    bool poll();
    /// The window is closing, and the user has agreed to lose whatever is unsaved.
    void abandon();

    [[nodiscard]] bool watching() const;
    [[nodiscard]] bool busy() const { return loading_ != nullptr; }
    [[nodiscard]] const std::vector<std::filesystem::path>& recent() const { return recent_; }

private:
    struct Loaded {
        tiled::Opened opened;
        Origin origin;
    };

    [[nodiscard]] static Loaded load(const std::filesystem::path& file, const tiled::Progress& progress);
    void adopt(Loaded loaded);
    void write_to(const std::filesystem::path& file);
    void remember(const std::filesystem::path& file);
    void report_failure(std::string_view what, const std::exception& error) const;
    bool look_for_file();
    void keep_copy();
    void show_progress();
    void show_questions();

    Host& host_;
    OpenScene& open_scene_;
    Tabs tabs_;
    std::vector<std::filesystem::path> recent_;
    Recovery recovery_;
    Recovery last_open_; ///< Where the host can be reloaded: the scene that has nothing unsaved.
    Snapshot copied_;
    Purpose purpose_ = Purpose::explore; ///< Kept with the copy.
    bool copy_failed_ = false;
    std::string reported_stamp_;
    std::string unreadable_stamp_;
    FileDialog open_dialog_{FilePurpose::open};
    FileDialog save_dialog_{FilePurpose::save};
    std::unique_ptr<Job<Loaded>> loading_;
    std::function<void()> after_saving_;
    bool asking_to_save_ = false;
    bool asking_to_overwrite_ = false;
};

} // namespace coordlab::app
