import math
import pygame

RADIUS = 30
COLUMNS, ROWS = 12, 10

pygame.init()
screen = pygame.display.set_mode((720, 520))
origin_x, origin_y = 60, 50
filled = {(q, r): False for q in range(COLUMNS) for r in range(ROWS)}


def centre_of(q, r):
    return origin_x + RADIUS * math.sqrt(3) * (q + r / 2), origin_y + RADIUS * 1.5 * r


def nearest(q, r):
    s = -q - r
    whole_q, whole_r, whole_s = round(q), round(r), round(s)
    off_q, off_r, off_s = abs(whole_q - q), abs(whole_r - r), abs(whole_s - s)
    if off_q > off_r and off_q > off_s:
        whole_q = -whole_r - whole_s
    elif off_r > off_s:
        whole_r = -whole_q - whole_s
    return whole_q, whole_r


def under(mx, my):
    x = mx - origin_x
    y = my - origin_y
    return nearest((x * math.sqrt(3) / 3 - y / 3) / RADIUS, y * 2 / 3 / RADIUS)


while True:
    for event in pygame.event.get():
        if event.type == pygame.QUIT:
            raise SystemExit
        if event.type == pygame.KEYDOWN and event.key == pygame.K_LEFT:
            origin_x -= 20
        if event.type == pygame.MOUSEBUTTONDOWN:
            filled[under(*event.pos)] = True
    screen.fill((0, 0, 0))
    for r in range(ROWS):
        for q in range(COLUMNS):
            x, y = centre_of(q, r)
            corners = [(x + RADIUS * math.sin(i * math.pi / 3), y + RADIUS * math.cos(i * math.pi / 3)) for i in range(6)]
            pygame.draw.polygon(screen, (240, 190, 40) if filled[(q, r)] else (70, 60, 50), corners)
    pygame.display.flip()
