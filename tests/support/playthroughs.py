"""Whole games on the loopback Discord that end the same way whatever goes wrong in between."""

import json
import sqlite3
from collections import Counter
from contextlib import closing

from bot.content.questions import Question
from tests.support.stage import EMOJI, text_of, until
from tests.support.world import wrong

PATIENCE = 90
POINTS = {"easy": 1, "medium": 2, "hard": 3}


class Story:
    """Two members play: one is always right, and the other always wrong."""

    def __init__(self, stage):
        self.stage, self.server = stage, stage.server()
        self.right, self.wrong = self.server.member("right"), self.server.member("wrong")
        self.answered = []

    async def before_answering(self):
        """A place for a test to make trouble."""

    def query(self, sql, *values):
        with closing(sqlite3.connect(self.stage.env["RANKZERO_DATABASE"])) as db:
            return db.execute(sql, values).fetchall()

    async def card(self, number):
        """Wait until a round's time has begun, and return its card and question."""
        sql = "SELECT message_id, question FROM rounds WHERE due_at IS NOT NULL AND id = ?"
        ((message_id, stored),) = await until(lambda: self.query(sql, number), f"card {number}", PATIENCE)
        card = self.stage.wire.backend.get_message(self.server.channel.id, message_id)
        question = Question.from_stored(json.loads(stored))
        await until(lambda: card.reaction_for(EMOJI[question.letters[-1]]), "its letters", PATIENCE)
        return card, question

    async def answer(self, number):
        card, question = await self.card(number)
        await self.before_answering()
        await self.server.react(self.right, card, question.key)
        await self.server.react(self.wrong, card, wrong(question))
        self.answered.append(question)
        return card

    def reacting(self, card):
        return {user for reaction in card.reactions for user in reaction.user_ids} & {self.right.id, self.wrong.id}

    async def revealed(self, number):
        sql = "SELECT 1 FROM rounds WHERE reveal_id IS NOT NULL AND id = ?"
        await until(lambda: self.query(sql, number), f"reveal {number}", PATIENCE)

    async def set_up_daily(self):
        options = {"channel": self.server.channel, "time": "9:00", "timezone": "UTC"}
        result = await self.server.organiser.slash(self.server.channel, "setup daily", **options)
        await until(lambda: result.acknowledged and self.query("SELECT 1 FROM dailies"), "the set-up", PATIENCE)
        self.stage.jump(hours=1)

    async def daily(self):
        await self.set_up_daily()
        await self.end_daily(await self.answer(1))

    async def end_daily(self, card):
        await until(lambda: not self.reacting(card), "the reactions to be hidden", PATIENCE)
        self.stage.jump(days=1)
        await self.card(2)
        await self.check(other_posts=1)
        assert self.query("SELECT streak FROM members") == [(1,), (1,)]
        assert self.query("SELECT thread_id = reveal_id FROM rounds WHERE id = 1") == [(1,)]

    async def quiz(self):
        await self._live(2, "quiz scaling", questions=2)

    async def interview(self):
        await self._live(5, "interview start", scenario="gpu-cluster-engineer")

    async def _live(self, rounds, command, **options):
        await self.right.slash(self.server.channel, command, seconds=300, **options)
        for number in range(1, rounds + 1):
            await self.answer(number)
            self.stage.jump(seconds=300)
            await self.revealed(number)
            self.stage.jump(seconds=30)
        await self.check(other_posts=1)
        assert self.query("SELECT state, ending FROM games") == [("ended", "finished")]

    async def check(self, other_posts):
        """One card, one reveal, every answer, and points paid once."""
        await until(lambda: not self.query("SELECT 1 FROM posts"), "every post to be delivered", PATIENCE)
        rows = self.query("SELECT message_id, reveal_id FROM rounds ORDER BY id")[: len(self.answered)]
        posted = self.server.messages()
        assert [each.id for each in posted[:-other_posts]] == [each for row in rows for each in row], [
            text_of(each)[:60] for each in posted
        ]
        for number, question in enumerate(self.answered, 1):
            assert len(self.server.showing(question.explanation)) == 1
            made = self.query("SELECT member_id, choice, correct FROM attempts WHERE round_id = ?", number)
            expected = {(self.right.id, question.key, 1), (self.wrong.id, "".join(sorted(wrong(question))), 0)}
            assert set(made) == expected
        paid = Counter(dict(self.query("SELECT member_id, points FROM standings WHERE period = 'all'")))
        assert +paid == {self.right.id: sum(POINTS[question.difficulty] for question in self.answered)}
