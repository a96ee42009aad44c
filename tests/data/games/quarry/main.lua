local HALF_W, HALF_H = 32, 16
local SIZE = 14
local view = {x = 400, y = 60}
local dug = {}

function love.load()
  for row = 1, SIZE do
    dug[row] = {}
    for col = 1, SIZE do
      dug[row][col] = false
    end
  end
end

function love.update(dt)
  if love.keyboard.isDown("left") then view.x = view.x + 4 end
  if love.keyboard.isDown("up") then view.y = view.y + 4 end
end

function love.mousepressed(x, y)
  local across = (x - view.x) / HALF_W
  local down = (y - view.y) / HALF_H
  local col = math.floor((down + across) / 2)
  local row = math.floor((down - across) / 2)
  if col >= 1 and col <= SIZE and row >= 1 and row <= SIZE then
    dug[row][col] = true
  end
end

function love.draw()
  love.graphics.translate(view.x, view.y)
  for row = 1, SIZE do
    for col = 1, SIZE do
      local x = (col - row) * HALF_W
      local y = (col + row) * HALF_H
      if dug[row][col] then love.graphics.setColor(0.3, 0.2, 0.1) else love.graphics.setColor(0.7, 0.7, 0.7) end
      love.graphics.polygon("fill", x, y, x + HALF_W, y + HALF_H, x, y + 2 * HALF_H, x - HALF_W, y + HALF_H)
    end
  end
end
