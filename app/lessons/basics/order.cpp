#include "lessons/common/lesson.hpp"

namespace coordlab::app {
namespace {

struct OrderLesson final : Lesson {
    using Move = Transform<World, World>;

    static constexpr Rect<World> reach{{-3, -2}, {12, 8}};
    static constexpr Rect<World> figure{{0, 0}, {1, 2}};

    /// Two steps, and what to call them.
    struct Chain {
        Move first;
        Move second;
        std::string first_name;
        std::string second_name;

        [[nodiscard]] Move both() const { return first.then(second); }
        /// The mistake: undoing the steps in the order in which they were done.
        [[nodiscard]] Move undone_wrongly() const { return first.inverse().value().then(second.inverse().value()); }
    };

    Point<World> point{1, 2};
    Point<World> shift{3, 1};
    double scale = 2;
    Point<World> click{7, 7};

    [[nodiscard]] Chain translate_first() const {
        return {Move::translation(shift.from_origin()), Move::scaling(scale), "translate", "scale"};
    }
    [[nodiscard]] Chain scale_first() const {
        return {Move::scaling(scale), Move::translation(shift.from_origin()), "scale", "translate"};
    }

    void controls() override {
        slider_pair("translate", "Translate by", shift, {{-3, -2}, {5, 4}}, {}, 0.1);
        slider("scale", "Scale by", scale, {0.25, 3, 0.05});
        slider_pair("point", "Point", point, reach, palette().point, 0.1);
        slider_pair("click", "Click", click, reach, palette().screen, 0.1);
    }

    void draw(const Area& area) override {
        if (code.is_shown) return draw_code(area);
        Area rest = area;
        for (const auto& [chain, width] :
             {std::pair{translate_first(), revealed("scale_first") ? (area.width() - px(10)) / 2 : area.width()},
              {scale_first(), area.width()}}) {
            Area column = cut_left(rest, width);
            cut_left(rest, px(10));
            if (column.empty()) continue;
            draw_forward(revealed("click") ? cut_top(column, (column.height() - px(10)) / 2) : column, chain);
            cut_top(column, px(10));
            if (revealed("click")) draw_back(column, chain);
        }
    }

    void draw_code(const Area& area) {
        Pane pane{"code", area};
        pane.caption("Translate, then scale", palette().text);
        const Canvas<World> canvas = plane(pane);
        if (const auto to = canvas.placed("click")) click = reach.clamp(*to);
        canvas.letter(figure, palette().world);
        canvas.from(code.drawing(translate_first().both())).letter(figure, palette().screen);
        canvas.kept_handle("click", click, palette().screen);
        draw_outcomes(canvas, code, click);
    }

    static Canvas<World> plane(Pane& pane) {
        const Canvas<World> canvas{pane, showing(Rect<World>{{-1.5, -1}, {11.5, 9}}, pane.area(), YAxis::up)};
        canvas.grid(1);
        canvas.zero_lines(palette().quiet);
        canvas.numbers({Edge::bottom, Edge::left}, palette().quiet, 1);
        return canvas;
    }

    static void draw_hops(const Canvas<World>& canvas, std::array<Point<World>, 3> stops, Color between, Color end,
                          Dash dash) {
        canvas.arrow(stops[0], stops[1], {between, 1.5, dash});
        canvas.arrow(stops[1], stops[2], {between, 1.5, dash});
        canvas.dot(stops[1], 3, between);
        canvas.ring(stops[2], 5, {end, 2});
        canvas.pane().reserve(Area::around(canvas.to_pixels()(stops[2]), {px(12), px(12)}));
        canvas.label(stops[2], pair_text(stops[2]), end, dash == Dash::solid ? Side::above : Side::below_right,
                     Font::mono_small);
    }

    void draw_forward(const Area& area, const Chain& chain) {
        Pane pane{chain.first_name + "_first", area};
        pane.caption(!revealed("scale")            ? "Translate"
                     : chain.first_name == "scale" ? "Scale, then translate"
                                                   : "Translate, then scale",
                     palette().text);
        const Canvas<World> canvas = plane(pane);
        if (const auto to = canvas.placed("dot")) point = reach.clamp(*to);

        canvas.letter(figure, palette().world);
        canvas.from(chain.first).letter(figure, palette().quiet.faded(0.6));
        canvas.from(chain.both()).letter(figure, palette().screen);
        draw_hops(canvas, {point, chain.first(point), chain.both()(point)}, palette().point, palette().screen,
                  Dash::solid);
        canvas.kept_handle("dot", point, palette().point);
        if (chain.first(point) != chain.both()(point))
            canvas.label(chain.first(point), pair_text(chain.first(point)), palette().quiet, Side::above_left,
                         Font::mono_small);

        const bool left = chain.first_name == "translate";
        const Point<World> between = chain.first(point);
        const Point<World> end = chain.both()(point);
        canvas.light("x", {0, point.y}, point);
        canvas.light(left ? "move" : "scale", point, between);
        canvas.light(left ? "scale" : "move", between, end);
        canvas.light(left ? "new x" : "other x", {0, end.y}, end);
    }

    void draw_back(const Area& area, const Chain& chain) {
        Pane pane{chain.first_name + "_first_back", area};
        pane.caption(fmt::format("{}ndo {} first", area.width() < px(300) ? "U" : "The way back: u", chain.second_name),
                     palette().text);
        const Canvas<World> canvas = plane(pane);
        if (const auto to = canvas.placed("click")) click = reach.clamp(*to);
        draw_hops(canvas, {click, chain.second.inverse().value()(click), chain.both().inverse().value()(click)},
                  palette().world, palette().world, Dash::solid);
        if (all_revealed())
            draw_hops(canvas, {click, chain.first.inverse().value()(click), chain.undone_wrongly()(click)},
                      palette().wrong.faded(0.6), palette().wrong, Dash::broken);
        canvas.kept_handle("click", click, palette().screen);
        canvas.label(click, "click", palette().screen);
        if (chain.first_name != "translate") return;
        const Point<World> undone = chain.both().inverse().value()(click);
        canvas.light("click x", {0, click.y}, click);
        canvas.light("back x", {0, undone.y}, undone);
    }

    void readouts() const override {
        addresses(
            {address("translate_first", "Translate first", palette().screen, translate_first().both()(point)),
             address("scale_first", "Scale first", palette().screen, scale_first().both()(point)),
             address("undone", "Click, undone", palette().world, translate_first().both().inverse().value()(click)),
             address("undone_wrongly", "Undone wrongly", palette().wrong, translate_first().undone_wrongly()(click))});
        note("A scale that comes second scales the translation too. The way back takes the last step first; the red "
             "arrows do not.");
    }

    [[nodiscard]] Formulas formulas() const override {
        const Palette& ink = palette();
        return {{{"x", point.x, ink.world},
                 {"move", shift.x, ink.text},
                 {"scale", scale, ink.text},
                 {"click x", click.x, ink.screen},
                 {"new x", translate_first().both()(point).x, ink.screen},
                 {"other x", scale_first().both()(point).x, ink.screen},
                 {"back x", translate_first().both().inverse().value()(click).x, ink.world}},
                {"{new x} = ({x} + {move}) × {scale}", "{other x} = {x} × {scale} + {move}",
                 "{back x} = {click x} / {scale} − {move}"}};
    }

    [[nodiscard]] std::optional<TwoWays> two_ways() const override {
        TwoWays ways{"world", "screen"};
        const scene::Pair<Expr> move{ways.number("move_x", shift.x), ways.number("move_y", shift.y)};
        const Expr factor = ways.number("scale", scale);
        ways.drawn = {(ways.from.x + move.x) * factor, (ways.from.y + move.y) * factor};
        ways.picked = {ways.to.x / factor - move.x, ways.to.y / factor - move.y};
        return ways;
    }

    [[nodiscard]] scene::Scene as_scene() const override {
        const scene::Step translating{"translate", {{"by", field(shift)}}};
        const scene::Step scaling{"scale", {{"by", field(scale)}}};
        return {.links = {{"world", "translate_first", {translating, scaling}},
                          {"world", "scale_first", {scaling, translating}}},
                .panes = {"world", "translate_first", "scale_first"},
                .probe = probe_at("world", point)};
    }

    Task predict_order(Dice& dice) {
        point = {dice.between(0, 2), dice.between(1, 2)};
        shift = {dice.between(1, 3), dice.one_of({-1, 1, 2})};
        return prediction(terms("Translate ({}, {}) by ({}, {}), and then scale by {}. Where does it land?", point.x,
                                point.y, shift.x, shift.y, scale),
                          {translate_first().both()(point),
                           0.01,
                           "The scale comes second, so it scales the translation too.",
                           {{scale_first().both()(point), "That is the other order: scale, then translate."}}});
    }

    Task undo_steps(Dice& dice) {
        shift = {dice.between(2, 4), dice.between(1, 2)};
        const Point<World> wanted{dice.between(1, 3), dice.between(0, 3)};
        const Point<World> landing = scale_first().both()(wanted);
        return placement(
            terms("Put the dot where scaling by {}, and then translating by ({}, {}), takes it to ({}, {}).", scale,
                  shift.x, shift.y, landing.x, landing.y),
            [this] { return point; },
            {wanted,
             0.25,
             "That is " + pair_text(wanted) + ". The last step is undone first: subtract, then divide.",
             {{scale_first().undone_wrongly()(landing),
               "That divides first. The translation came last, so it is undone first."}}},
            [this, wanted] { point = wanted; });
    }

    static constexpr std::array tasks{&OrderLesson::predict_order, &OrderLesson::undo_steps};
};

constexpr std::string_view order_idea =
    "Each step works on the result of the one before, so their order matters. To undo them, reverse the order as well "
    "as each step, as you take off shoes before socks.\n\n"
    "Many drawing libraries apply the last call first, so their code reads in the opposite order to this page.";

const Guide<OrderLesson> order_guide{
    {.brings = "translate",
     .set_up =
         [](auto& it) {
             it.shift = {};
             it.scale = 1;
         },
     .text =
         "To translate is to move: the same two numbers are added to every point. The green letter is the "
         "original, and the orange one on top of it is the result. Set the translation's first number, its x, to 3.",
     .is_done = [](const auto& it) { return std::abs(it.shift.x - 3) < 0.35; },
     .seen = "Every point of the letter moved three units to the right, and its size stayed the same."},
    {.brings = "scale",
     .readouts = "translate_first",
     .formulas = "new x",
     .set_up = [](auto& it) { it.shift = {3, 0}; },
     .text = "To scale is to multiply every point's numbers, so that everything grows away from the origin. Here the "
             "scale comes after the translation. Set the scale to 2, and see where the letter goes.",
     .is_done = [](const auto& it) { return std::abs(it.scale - 2) < 0.15; },
     .seen = "The letter doubled in size, and so did its move. It is now six units from the origin, and not three."},
    {.brings = "scale_first",
     .readouts = "scale_first",
     .formulas = "other x",
     .text = "The second picture takes the same two steps in the other order: it scales first, and translates "
             "afterwards. With a scale of 1, the pictures agree. Set the scale to 2 again.",
     .is_done = [](const auto& it) { return std::abs(it.scale - 2) < 0.15; },
     .seen = "The two letters end in different places. Each step works on the result of the one before, so the order "
             "matters."},
    {.brings = "click",
     .readouts = "undone",
     .formulas = "back x",
     .set_up = [](auto& it) { it.scale = 2; },
     .text = "A mouse click has to travel the other way. To undo two steps, undo the last one first, as you take off "
             "shoes before socks. In the lower left picture, drag the click to (8, 4).",
     .is_done = [](const auto& it) { return distance(it.click, {8, 4}) < 0.6; },
     .seen = "Dividing by 2, and then taking 3 from x, leads back to (1, 2). That is where the dot started."},
    {.text = "This is the whole sandbox. The red arrows show the usual mistake, which undoes the steps in the order in "
             "which they were done. Set the scale to 1, and watch the red ring.",
     .is_done = [](const auto& it) { return std::abs(it.scale - 1) < 0.08; },
     .seen =
         "At a scale of 1 the mistake vanishes. That is why such bugs often appear only when a game gains a zoom."}};

const LessonEntry<OrderLesson> order_lesson{
    {"order", Group::basics, 4, "Order of steps", "Drag the dot through both orders, and the click back again."},
    order_idea,
    order_guide};

} // namespace
} // namespace coordlab::app
