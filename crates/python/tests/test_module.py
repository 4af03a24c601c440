import _thread
import copy
import importlib.metadata
import json
import multiprocessing
import pickle
import signal
import threading
import unittest
import warnings

import numpy

from accordion_solitaire import Position, __version__, deal, hint, odds, solve

ROW = "6S 9H KC 9C 6H"


def leftmost(table):
    return next(iter(table.moves()), "deal")


class Playing(unittest.TestCase):
    def test_the_version_is_the_packages(self):
        self.assertEqual(__version__, importlib.metadata.version("accordion-solitaire"))

    def test_deals_are_the_programs(self):
        self.assertEqual(deal("pysol:24")[0], "4C")
        self.assertEqual(len(set(deal(24))), 52)
        self.assertEqual(deal("24", size=5), deal(24)[:5])

    def test_a_line_is_read_as_people_write_it(self):
        position = Position(ROW, "open")
        with self.assertRaisesRegex(ValueError, "action 2 .* is illegal"):
            position.play("9c-kc 9h-6s")
        self.assertEqual(position.piles, 5)
        position.play("1. 9♣ onto K♣  2. 6h3  3. nine of hearts  4. 9C")
        self.assertTrue(position.is_won)

    def test_a_solve_file_brings_its_rules_and_moves(self):
        file = (
            f'{{"format": "accordion-solve/1", "deal": {{"cards": "{ROW}"}}, "moves": ["9C>KC"]}}'
        )
        self.assertEqual(Position(file).row, ["6S", "9H", "9C", "6H"])
        self.assertEqual(len(solve(file).line), 4)

    def test_a_claimed_win_is_checked(self):
        def file(moves):
            claim = {"format": "accordion-solve/1", "result": "win", "moves": moves.split()}
            return json.dumps({**claim, "deal": {"cards": "2C 2D 5D 5H"}})

        for moves, fault in [("2D>2C", "stop short"), ("5D>2D 5H>5D", "end in a loss")]:
            for read in Position, solve:
                with self.assertWarnsRegex(UserWarning, f"claims a win, but its moves {fault}"):
                    read(file(moves))
        with warnings.catch_warnings():
            warnings.simplefilter("error")
            self.assertTrue(Position(file("2D>2C 5D>2D 5H>5D")).is_won)

    def test_a_solution_plays_out(self):
        for rules, house_rules in [("open", {}), ("classic", {}), ("open", {"reach": (2, 3)})]:
            found = solve(deal(24), rules=rules, **house_rules)
            position = Position(deal(24), rules, **house_rules)
            for action in found.line:
                self.assertIn(action, position.actions())
                position.play(action)
            self.assertTrue(position.is_over and found.proven)
            self.assertEqual(position.piles, found.piles)
            self.assertEqual(position.is_won, found.verdict == "winnable")

    def test_house_rules_change_the_answer(self):
        self.assertEqual(solve("6S 6H", "open").verdict, "winnable")
        self.assertEqual(solve("6S 6H", "open", last_card="6S").verdict, "unwinnable")
        self.assertEqual(solve("6S 6H", "open", last_card="6S", two_way=True).line, ["6S>6H"])
        self.assertEqual(solve(deal(1), "open", budget=1).verdict, "unknown")

    def test_hints_win_and_a_copy_is_left_alone(self):
        position = Position(ROW, rules="open")
        start = position.copy()
        while advice := hint(position):
            position.play(advice.action)
        self.assertTrue(position.is_won)
        self.assertEqual(start.row, ROW.split())
        self.assertEqual(solve(start).piles, 1)

    def test_bad_input_names_its_cause(self):
        cases = [
            (lambda: deal(-1), "not a deal number"),
            (lambda: deal(1, size=53), "size must be from 1 to 52"),
            (lambda: solve(["6S", "6S"]), "6S appears twice"),
            (lambda: solve("6S 1X"), "is not a card"),
            (lambda: solve([]), "no cards"),
            (lambda: solve(ROW, "poker"), "not a set of rules"),
            (lambda: solve(ROW, reach=[-1]), "from 1 to 6"),
            (lambda: solve(ROW, nearest=True, two_way=True), "nearest"),
            (lambda: solve(ROW, last_card="AS"), "not in the deck"),
            (lambda: Position(ROW, "open").play("KC>9H"), "neither suit nor rank"),
            (lambda: odds("psychic"), "not a strategy .*leap-first"),
            (lambda: odds("method", "classic"), "for the open rules"),
            (lambda: odds("habits", "classic"), "for open or lenient"),
            (lambda: odds("random", games=0), "games must be"),
            (lambda: odds(lambda table: None), 'in deal 1 at .*"None" is not an action'),
            (lambda: odds(lambda table: "deal"), "still a move to make"),
        ]
        for call, cause in cases:
            with self.subTest(cause), self.assertRaisesRegex(ValueError, cause):
                call()
        with self.assertRaisesRegex(TypeError, "twoway"):
            solve(ROW, twoway=True)


def under_way(rules, **house_rules):
    position = Position(deal(3, size=12), rules, **house_rules)
    while position.piles < 2 or not position.table.moves():
        position.play("deal")
    position.play(position.table.moves()[0])
    return position


class Values(unittest.TestCase):
    def test_results_and_positions_pickle_copy_and_compare(self):
        positions = [under_way(it) for it in ["classic", "lenient", "open", "revenge"]]
        positions.append(under_way("lenient", reach=[1, 2], two_way=True, last_card=deal(3)[9]))
        constants = [position.table for position in positions]
        constants += [solve(ROW, "open"), solve("6S 9H"), hint(Position(ROW, "open"))]
        constants += [hint(Position(ROW)), odds("leap-first", games=9), odds("random", games=9)]
        constants += [odds("leap-first", it, games=99, size=4) for it in ["revenge", "23-skidoo"]]
        constants.append(odds("perfect", "open", games=9, size=8))
        values = positions + constants
        for value in values:
            for twin in pickle.loads(pickle.dumps(value)), copy.copy(value), copy.deepcopy(value):
                self.assertEqual([it for it in values if it == twin], [value])
                for name in dir(value):
                    if not name.startswith("_") and not callable(getattr(value, name)):
                        self.assertEqual(getattr(twin, name), getattr(value, name))
        self.assertEqual(len({*constants, *copy.deepcopy(constants)}), len(constants))

    def test_a_position_changes_so_it_has_no_hash_and_its_copy_is_apart(self):
        position = under_way("lenient")
        with self.assertRaisesRegex(TypeError, "unhashable"):
            hash(position)
        twin = copy.copy(position)
        twin.play("deal")
        self.assertNotEqual(twin, position)
        position.play("deal")
        self.assertEqual(twin, position)
        self.assertNotEqual(Position("AS 2S"), Position("2S AS"))

    def test_values_pass_between_processes(self):
        positions = [under_way(rules) for rules in ["classic", "revenge"]]
        with multiprocessing.get_context("spawn").Pool(2) as pool:
            for call in solve, hint:
                # A worker that cannot read its task would leave `map` waiting for ever.
                found = pool.map_async(call, positions).get(timeout=120)
                self.assertEqual(found, list(map(call, positions)))
            found = pool.apply_async(odds, [leftmost], {"games": 5}).get(timeout=120)
            self.assertEqual(found, odds(leftmost, games=5))

    def test_numpy_integers_are_integers(self):
        for kind in numpy.int8, numpy.int64, numpy.uint64:
            self.assertEqual(deal(kind(24), kind(5)), deal(24, 5))
            reach = numpy.array([1, 2], kind)
            self.assertEqual(solve(ROW, budget=kind(99), reach=reach), solve(ROW, reach=[1, 2]))
            ours = odds("leap-first", games=kind(9), first=kind(4), size=kind(20))
            self.assertEqual(ours, odds("leap-first", games=9, first=4, size=20))
        self.assertEqual(deal(numpy.uint64(2**64 - 1)), deal(2**64 - 1))
        with self.assertRaisesRegex(ValueError, "not -1"):
            deal(1, numpy.int8(-1))
        with self.assertRaises(TypeError):
            deal(numpy.float64(24))


class Odds(unittest.TestCase):
    def test_a_function_does_as_the_built_in_strategy_that_it_copies(self):
        for rules in ["classic", "revenge"]:
            ours, built_in = (odds(it, rules, games=50) for it in [leftmost, "slide-first"])
            self.assertEqual((ours.games, ours.histogram), (50, built_in.histogram))
        low, high = ours.mean_piles_interval
        self.assertTrue(low < ours.mean_piles < high)

    def test_a_strategy_sees_the_unseen_cards_and_not_their_order(self):
        tables = []
        odds(lambda table: tables.append(table) or leftmost(table), games=1, first=7, size=10)
        self.assertEqual(tables[1].row, deal(7)[:1])
        self.assertEqual(tables[1].unseen, frozenset(deal(7)[1:10]))
        with self.assertRaisesRegex(ValueError, "which card comes next"):
            tables[1].after("deal")
        movable = next(table for table in tables if table.moves())
        self.assertEqual(movable.after(movable.moves()[0]).unseen, movable.unseen)

    def test_a_strategys_own_error_passes_through(self):
        with self.assertRaises(ZeroDivisionError):
            odds(lambda table: 1 / 0)

    def test_a_long_call_lets_another_thread_run_and_interrupt_it(self):
        # A shell's background job starts with Ctrl-C ignored.
        signal.signal(signal.SIGINT, signal.default_int_handler)
        with self.assertRaises(KeyboardInterrupt):
            threading.Timer(0.2, _thread.interrupt_main).start()
            odds("random", games=10**18)
