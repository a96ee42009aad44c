#include "diagnose/evidence/print_lines.hpp"

#include "diagnose/conversion/variables.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <array>

namespace coordlab::diagnose {
namespace {

struct EngineLine {
    std::string_view engine;
    std::string_view where;
    std::string_view code;
};

// Each asks the engine for what it can, so that a game's own copies are not taken on trust. `drawing` is the matrix
// from the world to the mouse's pixels. An engine that has no such matrix is asked where three points are drawn.
constexpr auto engine_print_lines = std::to_array<EngineLine>({
    {"bevy",
     "In the system that picks. window is the Window, camera and transform are the Camera and its GlobalTransform, and "
     "world is your result.",
     R"code(let at = |x, y| camera.world_to_viewport(transform, Vec3::new(x, y, 0.0)).unwrap_or_default();
let o = at(0.0, 0.0);
let (x, y) = ((at(1000.0, 0.0) - o) / 1000.0, (at(0.0, 1000.0) - o) / 1000.0);
println!("mouse={} drawing={:?} window_size=({}, {}) world={:.2}",
    window.cursor_position().unwrap_or_default(), [x.x, x.y, y.x, y.y, o.x, o.y],
    window.width(), window.height(), world);)code"},
    {"canvas",
     "Where you draw the world, with its transform set. mouse is the last mouse event, world your result, and camera "
     "your camera, if you have one. Copy the lines from the console.",
     R"code(if (mouse && world) {
  const box = canvas.getBoundingClientRect(), m = ctx.getTransform();
  const bx = canvas.clientLeft, by = canvas.clientTop;
  console.log(`mouse=(${mouse.clientX}, ${mouse.clientY})`,
    typeof camera === "object" ? `camera=(${camera.x}, ${camera.y})` : "",
    `set_transform_values=(${[m.a, m.b, m.c, m.d, m.e, m.f].join(", ")})`,
    `css_box_at=(${box.left + bx}, ${box.top + by})`,
    `window_size=(${box.width - 2 * bx}, ${box.height - 2 * by})`,
    `game_size=(${canvas.width}, ${canvas.height})`,
    `world=(${world.x.toFixed(2)}, ${world.y.toFixed(2)})`);
})code"},
    {"gamemaker", "In End Step. world_x and world_y are your result.",
     R"code(var c = view_camera[0], s = application_surface;
var v = view_enabled && view_visible[0] // With no view, the whole room is shown.
    ? [camera_get_view_x(c), camera_get_view_y(c), camera_get_view_width(c), camera_get_view_height(c)]
    : [0, 0, room_width, room_height];
show_debug_message($"mouse=({window_mouse_get_x()}, {window_mouse_get_y()})"
    + $" camera=({v[0]}, {v[1]}) camera_size=({v[2]}, {v[3]})"
    + $" camera_surface=({surface_get_width(s)}, {surface_get_height(s)})"
    + $" window_size=({window_get_width()}, {window_get_height()})"
    + $" room=({world_x}, {world_y})");)code"},
    {"godot", "In a Node2D, after you pick. world is your result, in global coordinates.",
     R"code(var t = get_canvas_transform()
print("mouse=", get_viewport().get_mouse_position(),
    " drawing=", [t.x.x, t.x.y, t.y.x, t.y.y, t.origin.x, t.origin.y],
    " window_size=", get_viewport_rect().size, " world=", world))code"},
    {"libgdx", "In render, after you pick. viewport is yours, and world is your result.",
     R"code(Vector2 o = viewport.project(new Vector2());
Vector2 x = viewport.project(new Vector2(1000, 0)).sub(o).scl(0.001f);
Vector2 y = viewport.project(new Vector2(0, 1000)).sub(o).scl(0.001f);
float[] drawing = {x.x, -x.y, y.x, -y.y, o.x, Gdx.graphics.getHeight() - o.y};
OrthographicCamera cam = (OrthographicCamera) viewport.getCamera();
System.out.println("mouse=(" + Gdx.input.getX() + ", " + Gdx.input.getY()
    + ") drawing=" + java.util.Arrays.toString(drawing)
    + " camera=" + cam.position + " zoom=" + cam.zoom
    + " camera_world_size=(" + viewport.getWorldWidth() + ", " + viewport.getWorldHeight()
    + ") window_size=(" + Gdx.graphics.getWidth() + ", " + Gdx.graphics.getHeight()
    + ") world=" + world);)code"},
    {"love",
     "Where you draw the world, with its transform set. world_x and world_y are your result, and camera is your "
     "camera, if you have one.",
     R"code(if world_x then
  local g = love.graphics
  local ox, oy = g.transformPoint(0, 0)
  local ax, ay = g.transformPoint(1000, 0)
  local bx, by = g.transformPoint(0, 1000)
  local picture = g.getCanvas() or g
  print(("mouse=(%g, %g) drawing=(%.9g, %.9g, %.9g, %.9g, %.9g, %.9g)"
    .. " window_size=%dx%d game_size=%dx%d world=(%.2f, %.2f)"):format(
    love.mouse.getX(), love.mouse.getY(),
    (ax - ox) / 1000, (ay - oy) / 1000, (bx - ox) / 1000, (by - oy) / 1000, ox, oy,
    g.getWidth(), g.getHeight(), picture:getWidth(), picture:getHeight(), world_x, world_y),
    camera and camera.x and ("camera=(%.3f, %.3f)"):format(camera.x, camera.y) or "")
  io.stdout:flush()
end)code"},
    {"monogame",
     "In Draw, just after SpriteBatch.Begin. matrix is the transform that you gave it, or a translation by minus what "
     "you subtract as you draw. world is your result. The lines go to game.log, beside the program.",
     R"code(var port = GraphicsDevice.Viewport;
var targets = GraphicsDevice.GetRenderTargets();
var back = GraphicsDevice.PresentationParameters.Bounds;
var picture = targets.Length > 0 ? ((Texture2D)targets[0].RenderTarget).Bounds : back;
System.IO.File.AppendAllText(System.AppContext.BaseDirectory + "game.log", string.Format(
    System.Globalization.CultureInfo.InvariantCulture,
    "mouse=({0}, {1}) drawing=({2}, {3}, {4}, {5}, {6}, {7})"
    + " window_size={8}x{9} game_size={10}x{11} world=({12:F2}, {13:F2})\n",
    Mouse.GetState().X, Mouse.GetState().Y, matrix.M11, matrix.M12, matrix.M21, matrix.M22,
    matrix.M41 + port.X, matrix.M42 + port.Y, back.Width, back.Height,
    picture.Width, picture.Height, world.X, world.Y));)code"},
    {"phaser", "In your scene's update, after you pick. world is your result. Copy the lines from the console.",
     R"code(if (world) {
  const cam = this.cameras.main, p = this.input.activePointer;
  const o = cam.getWorldPoint(0, 0), x = cam.getWorldPoint(1e4, 0), y = cam.getWorldPoint(0, 1e4);
  const m = new DOMMatrix([x.x - o.x, x.y - o.y, y.x - o.x, y.y - o.y, o.x, o.y]).scale(1e-4).inverse();
  console.log(`mouse=(${p.x}, ${p.y}) drawing=(${[m.a, m.b, m.c, m.d, m.e, m.f].join(", ")})`,
    `camera=(${cam.scrollX}, ${cam.scrollY}) zoom=${cam.zoom} camera_rotation=${cam.rotation}`,
    `camera_size=(${cam.width}, ${cam.height}) world=(${world.x.toFixed(2)}, ${world.y.toFixed(2)})`);
})code"},
    {"pixi",
     "In a pointer handler, after you pick. event is the handler's, container holds your map, and world is your "
     "result. Copy the lines "
     "from the console.",
     R"code({
  const at = (x, y) => container.toGlobal({x, y}), o = at(0, 0), x = at(1, 0), y = at(0, 1);
  console.log(`mouse=(${event.global.x}, ${event.global.y})`,
    `drawing=(${[x.x - o.x, x.y - o.y, y.x - o.x, y.y - o.y, o.x, o.y].join(", ")})`,
    `world=(${world.x.toFixed(2)}, ${world.y.toFixed(2)})`);
})code"},
    {"pygame",
     "After you pick. scroll is your camera, zoom your zoom or 1, surface what the world is drawn on, and world your "
     "result.",
     R"code(print(f"mouse={pygame.mouse.get_pos()}",
  f"camera={tuple(scroll)} zoom={zoom}",
  "window_size=%dx%d" %
  pygame.display.get_surface().get_size(),
  f"game_size={surface.get_size()}",
  f"world={tuple(world)}", flush=True))code"},
    {"raylib",
     "After you pick. camera is your Camera2D, and world your result. If you draw into a RenderTexture, also print its "
     "size as game_size=WxH.",
     R"code(Matrix m = GetCameraMatrix2D(camera);
printf("mouse=(%g, %g) drawing=(%.9g, %.9g, %.9g, %.9g, %.9g, %.9g) window_size=%dx%d"
       " camera=(%.3f, %.3f) camera_offset=(%g, %g) zoom=%.7g camera_rotation=%g world=(%.2f, %.2f)\n",
       GetMousePosition().x, GetMousePosition().y, m.m0, m.m1, m.m4, m.m5, m.m12, m.m13,
       GetScreenWidth(), GetScreenHeight(), camera.target.x, camera.target.y,
       camera.offset.x, camera.offset.y, camera.zoom, camera.rotation, world.x, world.y);
fflush(stdout);)code"},
    {"sdl", "After the event loop and your picking. camera is your camera, and world your result.",
     R"code(int w, h, gw, gh;
#if SDL_MAJOR_VERSION == 2
int mx, my, ox, oy, fx, fy;
SDL_RenderGetLogicalSize(renderer, &gw, &gh);
SDL_RenderLogicalToWindow(renderer, 0, 0, &ox, &oy);
SDL_RenderLogicalToWindow(renderer, 1e6f, 1e6f, &fx, &fy);
#else
float mx, my, ox, oy, fx, fy;
SDL_GetRenderLogicalPresentation(renderer, &gw, &gh, NULL);
SDL_RenderCoordinatesToWindow(renderer, 0, 0, &ox, &oy);
SDL_RenderCoordinatesToWindow(renderer, 1e6f, 1e6f, &fx, &fy);
#endif
SDL_GetMouseState(&mx, &my);
SDL_GetWindowSize(window, &w, &h);
printf("mouse=(%g, %g) camera=(%.3f, %.3f) drawing=(%.7g, 0, 0, %.7g, %g, %g)"
       " window_size=%dx%d game_size=%dx%d world=(%.2f, %.2f)\n", 1.0 * mx, 1.0 * my,
       1.0 * camera.x, 1.0 * camera.y, (fx - ox) / 1e6, (fy - oy) / 1e6, 1.0 * ox, 1.0 * oy,
       w, h, gw ? gw : w, gh ? gh : h, 1.0 * world.x, 1.0 * world.y);
fflush(stdout);)code"},
    {"sfml", "After you pick. view is the one that the world is drawn with, and world is your result.",
     R"code(const auto print = [](const char* name, auto v) {
    std::cout << name << "=(" << v.x << ", " << v.y << ") ";
};
const sf::FloatRect port(window.getViewport(view));
#if SFML_VERSION_MAJOR == 2
const sf::Vector2f corner = {port.left, port.top}, half = {port.width / 2, port.height / 2};
#else
const sf::Vector2f corner = port.position, half = port.size / 2.f;
#endif
const sf::Transform to_pixels(half.x, 0, corner.x + half.x, 0, -half.y, corner.y + half.y, 0, 0, 1);
const sf::Transform drawing = to_pixels * view.getTransform();
const float* m = drawing.getMatrix();
std::cout.precision(9);
print("mouse", sf::Mouse::getPosition(window));
print("camera", view.getCenter());
print("camera_size", view.getSize());
print("window_size", window.getSize());
print("world", world);
std::cout << "drawing=(" << m[0] << ", " << m[1] << ", " << m[4] << ", " << m[5] << ", "
          << m[12] << ", " << m[13] << ")" << std::endl;)code"},
    {"unity", "After you pick. world is your result. The lines are in Editor.log, which can be followed.",
     R"code(#if ENABLE_INPUT_SYSTEM && !ENABLE_LEGACY_INPUT_MANAGER
Vector2 pointer = UnityEngine.InputSystem.Pointer.current.position.ReadValue();
#else
Vector2 pointer = Input.mousePosition;
#endif
Vector2 o = Camera.main.WorldToScreenPoint(Vector3.zero);
Vector2 x = ((Vector2)Camera.main.WorldToScreenPoint(Vector3.right * 1000) - o) / 1000;
Vector2 y = ((Vector2)Camera.main.WorldToScreenPoint(Vector3.up * 1000) - o) / 1000;
Debug.Log(System.FormattableString.Invariant(
    $"mouse=({pointer.x}, {pointer.y}) drawing=({x.x}, {x.y}, {y.x}, {y.y}, {o.x}, {o.y})")
    + $" window_size={Screen.width}x{Screen.height} world={((Vector2)world).ToString("F3")}");)code"},
});

} // namespace

PrintLine print_line_for(const IntendedRoute& route) {
    const auto own = std::ranges::find(engine_print_lines, route.source->engine, &EngineLine::engine);
    if (own != engine_print_lines.end() && !route.draws()) {
        const bool gives_drawing = own->code.find("drawing=") != std::string_view::npos || own->engine == "canvas";
        return {own->engine,
                fmt::format("{} Your result is the mouse's place in the world, not yet made a tile.", own->where),
                std::string(own->code), gives_drawing};
    }
    std::string shape = route.draws() ? route.ends.from + "=(x, y)" : "mouse=(x, y)";
    for (const auto& [name, numbers] : route.values)
        shape += fmt::format(" {}={}", name, numbers.size() == 1 ? "n" : numbers.size() == 2 ? "(x, y)" : "(...)");
    const CameraVariables camera(route);
    const auto is_unshared = [](const std::optional<Variable>& one) { return one && one->slots.front().step; };
    if (is_unshared(camera.position)) shape += " camera=(x, y)";
    if (is_unshared(camera.zoom)) shape += " zoom=z";
    if (is_unshared(camera.window_size)) shape += " window_size=(w, h)";
    return {
        {}, "Where your game converts a point, print a line of this shape.", shape + ' ' + route.ends.to + "=(x, y)"};
}

} // namespace coordlab::diagnose
