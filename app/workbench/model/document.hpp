#pragma once

#include "files/file_stamp.hpp"
#include "workbench/model/history.hpp"

#include <filesystem>
#include <string>

namespace coordlab::app {

/// Which file a scene belongs in, and how that file stood when it was last read or written.
struct Origin {
    std::filesystem::path path; ///< Empty for a scene that was never saved.
    std::string stamp;
};

/// In memory a scene's attachments have absolute paths, so that it can be saved anywhere.
[[nodiscard]] scene::Scene with_absolute_paths(scene::Scene scene, const std::filesystem::path& read_from);

/// The name of the folder that the user knows the file to be in. May be empty.
[[nodiscard]] std::string folder_name(const std::filesystem::path& file);

/// A scene being edited, and its file.
class Document {
public:
    Document() = default;
    explicit Document(scene::Scene scene, Origin origin = {});

    /// A scene from the gallery or a lesson. Its title and caption are shown until it is saved, and are not saved.
    [[nodiscard]] static Document starter(scene::Scene scene);

    /// Work that was never saved, such as what comes back after a crash.
    [[nodiscard]] static Document unsaved(scene::Scene scene, Origin origin, std::string title, std::string caption);

    /// For what comes back after a reload, and had nothing to save.
    void mark_saved() { saved_ = history_.current(); }

    [[nodiscard]] History& history() { return history_; }
    [[nodiscard]] const scene::Scene& scene() const { return *history_.current(); }
    [[nodiscard]] const Origin& origin() const { return origin_; }
    [[nodiscard]] std::string name() const;
    [[nodiscard]] const std::string& caption() const;
    /// Whether it was read from a file, or shows any.
    [[nodiscard]] bool has_files() const { return !origin_.path.empty() || !scene().attachments.empty(); }
    /// Whether closing would lose anything, as it would once the file has been deleted.
    [[nodiscard]] bool has_changes() const;
    [[nodiscard]] bool has_only_a_new_log() const;

    /// True if the file has gone, or come back, since the last look.
    bool look_for_file();
    [[nodiscard]] bool file_missing() const { return file_missing_; }

    /// Whether another program has written the file since this one last read or wrote it.
    [[nodiscard]] bool changed_outside() const;

    /// Each throws Error, and then leaves the document as it was. A reload can be undone.
    void save_as(const std::filesystem::path& path);
    void reload();

private:
    History history_;
    Snapshot saved_ = history_.current();
    Origin origin_;
    bool file_missing_ = false;
    std::string starter_title_ = "Untitled";
    std::string starter_caption_;
};

} // namespace coordlab::app
