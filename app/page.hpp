#pragma once

#include "scene/scene.hpp"
#include "ui/context/frame_clock.hpp"
#include "ui/context/notices.hpp"
#include "ui/context/pixel.hpp"

#include <cstdint>
#include <filesystem>
#include <functional>
#include <memory>
#include <optional>
#include <set>
#include <span>
#include <string>
#include <string_view>
#include <vector>

namespace coordlab::app {

struct Link;

inline constexpr std::string_view check_page_id = "check";
inline constexpr std::string_view workbench_page_id = "workbench";

/// The headings of the list of pages, in order.
enum class Group : std::uint8_t { basics, screens, cameras, transforms, grids, your_game };

/// The window's room for a page: the canvas in the middle, and the controls on the right.
struct PageAreas {
    Area middle;
    Area side;

    /// On a phone held upright, the controls are under the canvas.
    [[nodiscard]] bool stacked() const { return side.min.x < middle.max.x; }
};

/// Who a link is for. The address bar changes unasked, so it holds none of the user's own work.
enum class LinkUse : std::uint8_t { sharing, address_bar };

/// Made when first shown, and kept until the window closes.
class Page {
public:
    virtual ~Page() = default;

    virtual void show(const PageAreas& areas) = 0;

    /// False while the page draws across both areas, so that no edge is put between them.
    [[nodiscard]] virtual bool has_side_panel() const { return true; }
    /// The height of what it last showed across the foot of both areas, where their edge stops.
    [[nodiscard]] virtual double spanning_height() const { return 0; }

    /// Every frame, shown or not: dialogs, and work that must go on.
    virtual void attend() {}

    /// Whether poll() has anything to watch while the window rests.
    [[nodiscard]] virtual bool watching() const { return false; }
    /// Twice a second while watching, between frames. True if the window needs drawing.
    virtual bool poll() { return false; }

    /// False to keep the window open, having begun to ask the user.
    virtual bool may_close() { return true; }

    /// Asked each frame until it is ready to be shared. Gives what its link holds, as "a link to this finding", or no
    /// words if that is only the page.
    virtual std::optional<std::string> prepare_link() { return ""; }
    /// `link` comes with every setting that the page shows, which is all that most pages need.
    virtual void complete_link(Link& /*link*/, LinkUse /*use*/) const {}

    /// Whether a picture taken now would be unfinished.
    [[nodiscard]] virtual bool busy() const { return false; }
};

using NameSet = std::set<std::string, std::less<>>;

/// The settings that pages read and change.
struct LearnerSettings {
    NameSet tasks_done{};                     ///< Each as task_key() writes it, or "axes.guide".
    std::vector<std::string> answers_shown{}; ///< The latest, each a task's key and its variant: "axes.1.207".
    bool guided = true;                       ///< Whether a lesson opens on its guide, until that is finished.
    std::string language = "cpp";             ///< The id of one that code can be exported in.

    bool operator==(const LearnerSettings&) const = default;
};

/// "axes.1". Tasks count from 1.
[[nodiscard]] std::string task_key(std::string_view page, std::size_t number);

/// All that a page may ask of the program round it.
class Host {
public:
    virtual ~Host() = default;

    [[nodiscard]] virtual FrameClock& clock() = 0;
    virtual void notify(std::string text, Tone tone) = 0;
    /// For what must outlast the program. If it is empty, nothing is kept.
    [[nodiscard]] virtual const std::filesystem::path& user_folder() const = 0;

    [[nodiscard]] virtual LearnerSettings& learner() = 0;
    /// Whether it is a link that sets the controls just now, and not the user.
    [[nodiscard]] virtual bool following_link() const = 0;
    /// A seed for a task's numbers, another each time.
    [[nodiscard]] virtual std::uint32_t new_variant() = 0;

    /// Widens the side panel for as long as a page calls this each frame, up to a share of the window.
    virtual void widen_side(double points) = 0;
    /// Throws Error for an unknown id.
    virtual Page& open_page(std::string_view id) = 0;
    /// Asks first if the open scene has unsaved changes.
    virtual void open_in_workbench(scene::Scene scene) = 0;
    /// The same, to hold a running game's log against it.
    virtual void follow_in_workbench(scene::Scene scene) = 0;
    /// Closes if every page agrees. One that had to ask the user calls this again.
    virtual void request_close() = 0;
};

/// A lesson or a tab that needs the host takes it in its constructor.
template <class Kind>
[[nodiscard]] std::unique_ptr<Kind> make_hosted(Host& host) {
    if constexpr (std::is_constructible_v<Kind, Host&>) {
        return std::make_unique<Kind>(host);
    } else {
        return std::make_unique<Kind>();
    }
}

struct PageInfo {
    std::string_view id;
    Group group;
    int place; ///< Within its group.
    std::string_view title;
    std::string_view hint;   ///< One sentence on what to try, with a mouse or a finger.
    std::string_view keys{}; ///< One more, on the keys and the wheel. A phone leaves it out.
    std::size_t task_count = 0;
};

/// One of these at namespace scope registers a page.
struct PageEntry {
    using Make = std::function<std::unique_ptr<Page>(const PageInfo&, Host&)>;

    PageEntry(const PageInfo& page_info, Make make_page);

    PageInfo info;
    Make make;
};

/// In the order of the list.
[[nodiscard]] std::span<const PageEntry* const> all_pages();

/// Null if there is none.
[[nodiscard]] const PageEntry* find_page(std::string_view id);

/// Throws Error, listing the ids, if there is none.
[[nodiscard]] const PageEntry& page_named(std::string_view id);

/// From 1, in the order of the list.
[[nodiscard]] std::size_t lesson_number(std::string_view id);
/// Null after the last.
[[nodiscard]] const PageEntry* lesson_after(std::string_view id);

/// The title and the hint, cut from the top of `area`. Returns the room beside the title, `tools_width` wide.
Area page_header(Area& area, std::string_view title, std::string_view hint, double tools_width);

} // namespace coordlab::app
