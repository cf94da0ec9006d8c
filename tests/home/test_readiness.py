"""Simulated learners of known skill. Their questions vary in hardness, slope and luck, unknown to the estimate."""

from datetime import timedelta
from math import exp
from random import Random
from statistics import correlation, fmean

from bot.attempts import record_attempt
from bot.content.tracks import TRACKS
from bot.home.screens import readiness_screen
from bot.modes.practice.choosing import Chooser
from bot.readiness.estimates import estimate
from bot.readiness.evidence import CountedAnswer
from bot.readiness.learners import Learner, learner_of
from bot.sessions import Visit

TRACK = TRACKS["cluster-operator"]


def share_known(skill):
    return 1 / (1 + exp(-skill))


def answers(random, skill, difficulty):
    hardness = {"easy": -1.2, "medium": 0, "hard": 0.8}[difficulty] + random.gauss(0, 0.7)
    knows = random.random() < share_known(random.uniform(0.7, 1.5) * (skill - hardness))
    return random.random() < (0.95 if knows else random.uniform(0.1, 0.4))


async def test_the_placement_tracks_a_learners_skill(world):
    state = await world.store.read(world.coach.materials.state, Visit(7, 0, world.now))
    random, truths, estimates = Random(5), [], []
    for _ in range(60):
        skill, evidence = random.uniform(-2.5, 2.5), {area: [] for area in TRACK.weights}
        items = random.sample(state.items, 400)
        for _ in range(12):
            learner = Learner(world.coach.catalog.course, TRACK, *estimate(evidence), {}, ())
            item, _ = Chooser(state, learner, random).placing(items)
            items.remove(item)
            right = answers(random, skill, item.difficulty)
            evidence[item.topic].append(CountedAnswer("first", item.id, item.topic, item.difficulty, right, True))
        truths.append(share_known(skill))
        estimates.append(estimate(evidence)[0].share)
    assert correlation(truths, estimates) > 0.75


def test_readiness_tracks_skill_in_each_area_and_its_range_holds_the_truth():
    random, pairs = Random(6), []
    for _ in range(60):
        general = random.uniform(-2, 2.5)
        skills = {area: general + random.gauss(0, 1) for area in TRACK.weights}
        evidence = {
            area: [
                CountedAnswer("first", "id", area, level, answers(random, skill, level), True)
                for level in random.choices(["easy", "medium", "medium", "hard"], k=25)
            ]
            for area, skill in skills.items()
        }
        pairs += [(share_known(skills[area]), each) for area, each in estimate(evidence)[1].items()]
    ready = [truth for truth, each in pairs if each.verdict == "ready"]
    assert correlation([truth for truth, _ in pairs], [each.share for _, each in pairs]) > 0.85
    assert 0.7 < fmean(each.low <= truth <= each.high for truth, each in pairs) < 0.9
    assert len(ready) > 50 and fmean(truth >= 0.6 for truth in ready) > 0.95


async def test_someone_who_only_repeats_shown_answers_is_not_called_ready(world, library):
    questions, random = [each for each in library.questions.values() if each.topic == "linux"], Random(7)

    def parrot(db):
        for minutes in (0, 10, 1_500, 4_500, 10_000, 20_000):
            for each in questions:
                right = bool(minutes) or random.random() < 0.3
                record_attempt(
                    db, 7, "practice", each, world.now + timedelta(minutes=minutes), correct=right, choice="A"
                )
        for each in questions:
            record_attempt(db, 8, "practice", each, world.now, correct=random.random() < 0.92, choice="A")
        return [learner_of(db, world.coach.catalog, member, TRACK).areas["linux"].verdict for member in (7, 8)]

    assert await world.store.write(parrot) == ["starting", "ready"]


async def test_areas_that_wait_on_one_lesson_share_a_button(world):
    shared = 0
    for track in TRACKS.values():
        missed = {area: [CountedAnswer("first", "id", area, "easy", False, True)] * 4 for area in track.weights}
        learner = Learner(world.coach.catalog.course, track, *estimate(missed), {}, ())
        _, buttons = readiness_screen(learner, []).rows
        assert len({each.action for each in buttons}) == len(buttons)
        shared += len(buttons) < 3
    assert shared
