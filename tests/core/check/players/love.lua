
local function colour()
  local picture = love.graphics.newCanvas()
  love.graphics.origin()
  picture:renderTo(love.draw)
  return table.concat({picture:newImageData():getPixel($x, $y)}, " ")
end

function love.run()
  love.load()
  $values
  local before = colour()
  love.mousepressed($x, $y, 1)
  print(colour() ~= before and "= lands" or "= misses")
  os.exit(0)
end
