"""Reporting a figure against its target."""


class Report:
    def __init__(self):
        self.missed = False

    def at_most(self, what, figure, target, detail=""):
        met = figure <= target
        self.missed |= not met
        print(f"{what:44}{figure:7.3g} (<= {target:<5}) {'ok' if met else 'MISSED':7}{detail}")
