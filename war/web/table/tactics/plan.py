"""Stations with room for a hand of three."""

from war.web.table.stations import Plan, Shape

TACTICS_PLAN = Plan(
    shapes=(
        Shape(
            width=6.62,
            height=2.3,
            deck=(0, 0.9, 1, 1.4),
            won=(0.24, 0.02, 0.52, 0.73),
            mascot=(5.47, 1.2, 1.1, 1.1),
            score=(5.42, 0.15, 1.2, 0.75),
            name=(1.2, 1.96, 4.1, 0.34),
            hand=((1.2, 0.08, 1.3, 1.82), (2.6, 0.08, 1.3, 1.82), (4.0, 0.08, 1.3, 1.82)),
        ),
        Shape(
            width=3.4,
            height=3.65,
            deck=(0, 1.9, 1, 1.4),
            won=(1.1, 2.57, 0.52, 0.73),
            mascot=(1.66, 2.38, 0.92, 0.92),
            score=(2.58, 2.55, 0.82, 0.7),
            name=(0, 3.34, 3.4, 0.31),
            hand=((0, 0.08, 1.08, 1.51), (1.16, 0.08, 1.08, 1.51), (2.32, 0.08, 1.08, 1.51)),
        ),
    ),
    band=0.235,
    lone_band=0.38,
    column=0.31,
)
