import os
import sys

os.environ["SDL_VIDEODRIVER"] = "dummy"
import pygame

CLICK = ($x, $y)
SIZE = ($width, $height)
game = {"__name__": "__main__"}
colours = []
open_window = pygame.display.set_mode


def events():
    if not colours:
        exec("""$values""", game)
        return []
    return [pygame.event.Event(pygame.MOUSEBUTTONDOWN, pos=CLICK, button=1)]


def show():
    colours.append(pygame.display.get_surface().get_at(CLICK))
    if len(colours) == 2:
        print("= lands" if colours[0] != colours[1] else "= misses")
        sys.exit()


pygame.display.set_mode = lambda size, *flags: open_window(SIZE if SIZE[0] else size, *flags)
pygame.event.get = events
pygame.mouse.get_pos = lambda: CLICK
pygame.display.flip = show
exec(open("main.py").read(), game)
