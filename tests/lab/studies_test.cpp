// Batches of real games: comparisons, sweeps, saves and results files.

#include "engine/lab/sim/report_csv.h"
#include "engine/lab/sim/results_file.h"
#include "engine/store/library.h"
#include "tests/lab/short_games.h"
#include "tests/store/support.h"

#include <QTest>

using namespace yendor;
using namespace yendor::sim;
using namespace yendor::test;

namespace {

std::vector<GameResult> played(const Batch& batch) {
    std::vector<GameResult> games;
    playBatch(batch, [&](std::span<const GameResult> results) { games.push_back(results.front()); });
    return games;
}

Report reportOf(const Study& study) {
    Report report(study);
    playBatch(batchOf(study), std::bind_front(&Report::add, &report));
    return report;
}

Report compared(std::shared_ptr<const Pack> before, std::shared_ptr<const Pack> after, std::uint64_t games) {
    return reportOf(
        {StudyKind::Comparison, {{"before", std::move(before)}, {"after", std::move(after)}}, {1, games}});
}

std::vector<GameResult> gamesIn(const std::filesystem::path& path) {
    std::vector<GameResult> games;
    readResults(path, {}, [&](const GameResult& result) { games.push_back(result); });
    return games;
}

void write(const std::filesystem::path& path, const Origin& origin, std::span<const GameResult> games) {
    ResultsFile file(path, origin);
    for (const GameResult& game : games)
        file.add(game);
    file.flush();
}

Dial hobgoblinDial(const Pack& pack, const std::string& title) {
    const TableSchema& table = schemaOf(TableId::Monsters);
    for (const Dial& dial : dialsOf(pack, table, table.rowNamed(pack, "hobgoblin"))) {
        if (titleOf(dial) == title)
            return dial;
    }
    return {};
}

} // namespace

class StudiesTest : public QObject {
    Q_OBJECT

    std::shared_ptr<const Pack> pack_ = shortGames();
    std::vector<GameResult> games_ = played({{pack_}, {1, 80}, 1});
    Origin origin_ = originOf(pack_);

private Q_SLOTS:
    void resultsDoNotDependOnJobs() {
        QCOMPARE(games_.size(), 80U);
        QCOMPARE(games_.back().ending.seed, 80U);
        QVERIFY(played({{pack_}, {1, 80}, 5}) == games_);
        QVERIFY(GameRunner(pack_).play(33) == games_[32]);
    }

    void aBatchStopsWhenAskedAndHandsOverOnlyWholeGames() {
        std::stop_source source;
        std::vector<GameResult> games;
        const auto take = [&](std::span<const GameResult> results) {
            games.push_back(results.front());
            if (games.size() == 5)
                source.request_stop();
        };
        QVERIFY(!playBatch({{pack_}, {.first = 1}}, take, source.get_token()));
        QVERIFY(std::ranges::equal(games, std::span(games_).first(5)));
    }

    void aTallyAddsUpItsGames() {
        Tally tally;
        Encounters encounters;
        for (const GameResult& game : games_) {
            tally.add(game);
            for (const EncounterRecord& record : game.encounters)
                encounters.merge(record);
        }
        const auto share = [&](auto counts) {
            return static_cast<double>(std::ranges::count_if(games_, counts)) / 80;
        };
        const std::vector<DepthFigures> depths = tally.byDepth();
        QCOMPARE(depths[0].reached.value, 1.0);
        QCOMPARE(depths[0].level.value, 1.0);
        QVERIFY(depths[0].food.value > 2000); // A full stomach and a ration.
        QCOMPARE(depths[2].reached.value,
                 share([](const GameResult& game) { return game.ending.depth >= 3; }));
        QCOMPARE(tally.killers().front().killer, "a hobgoblin");
        QCOMPARE(tally.killers().front().share.value,
                 share([](const GameResult& game) { return game.ending.killer == "a hobgoblin"; }));
        for (const MonsterFigures& monster : tally.monsters()) {
            const EncounterRecord record =
                *std::ranges::find(encounters.records(), monster.kind, &EncounterRecord::kind);
            const auto rate = [](std::int64_t amount, std::int64_t per) {
                return per > 0 ? static_cast<double>(amount) / static_cast<double>(per) : 0;
            };
            QCOMPARE(monster.damage.value_or(Estimate()).value, rate(record.damage, record.rounds));
            QCOMPARE(monster.arrows.value_or(Estimate()).value, rate(8 * record.shots, record.shotEighths));
        }
    }

    void aGameThatCannotGoOnStallsAndSaysWhy() {
        const auto cramped = std::make_shared<Pack>(*pack_);
        cramped->rules.roomColumns = 1000;
        Tally tally;
        for (const GameResult& game : played({{cramped}, {4, 6}}))
            tally.add(game);
        QCOMPARE(tally.count(GameEnd::Stalled), 3);
        VERIFY_SAYS(faultsOf(tally),
                    "3 games could not go on, and so stalled. On seed 4: no level can be made");
    }

    void aRealChangeIsDetected() {
        const Report report = compared(pack_, builtInPack("rogue-5.3"), 40);
        QCOMPARE(report.conclusion().tilt, Tilt::Easier);
        VERIFY_SAYS(report.conclusion().headline, "Easier: the auto-player gets ");
        VERIFY_SAYS(report.conclusion().detail, "Deaths by a hobgoblin fall from ");
    }

    void identicalPacksShowNoChange() {
        const Report report = compared(pack_, std::make_shared<Pack>(copyWithNewId(*pack_)), 40);
        QCOMPARE(report.conclusion().headline, "No difference: every game went exactly the same way.");
        for (const FigureChange& change : report.changes(1))
            QCOMPARE(change.judgement, Judgement::Same);
    }

    void onePackWithOtherLuckIsNoise() {
        Report report({StudyKind::Comparison, {{"one", pack_}, {"other", pack_}}, {}});
        for (std::size_t pair = 0; pair < games_.size(); pair += 2)
            report.add(std::span(games_).subspan(pair, 2));
        QCOMPARE(report.conclusion().tilt, Tilt::None);
        VERIFY_SAYS(report.conclusion().headline, "noise.");
    }

    void anyNumberInAFieldCanBeSwept() {
        const Dial dice = hobgoblinDial(*pack_, "Attacks: hit [3]d8");
        const Report report = reportOf(sweepOf(*pack_, dice, 9, 0, 9, {1, 30}));
        QCOMPARE(report.study().subject, "hobgoblin, Attacks: hit [3]d8");
        VERIFY_SAYS(report.conclusion().headline, "At 0 against 9. Easier");
        QVERIFY(turned(*pack_, dice, 3) == *pack_);

        VERIFY_SAYS(errorOf([&] { sweepOf(*pack_, dice, 1, 100, 1, {}); }), "from 2 to 25 values");
        VERIFY_SAYS(errorOf([&] { sweepOf(*pack_, dice, 1, 5001, 5000, {}); }),
                    "hobgoblin, attacks cannot be \"hit 5001d8\"");
    }

    void everyDialGivesBackItsOwnPack() {
        const Pack& pack = *builtInPack("rogue-3.6");
        for (const TableSchema* table : allTables()) {
            for (std::size_t row = 0; row < table->size(pack); ++row) {
                for (const Dial& dial : dialsOf(pack, *table, row))
                    QVERIFY2(turned(pack, dial, dial.value) == pack, titleOf(dial).c_str());
            }
        }
    }

    void aGameIsKeptAsAMarkedSaveAndOverwritesNothing() {
        const Folder folder;
        const GameRunner runner(pack_);
        const GameRunner::Kept kept = runner.keep(2, folder / "a.ysave");
        QVERIFY(kept.result == games_[1]);
        const SavedGame saved = readSave(kept.save);
        QCOMPARE(saved.game.state().turn, games_[1].ending.turns);
        QVERIFY(saved.provenance.marks.has(GameMark::AutoPlayed));
        QCOMPARE(readSaveAtTurn(kept.save, 20).game.state().turn, 20); // Replayed, and checked by its digest.

        const Contents before = folder.contents();
        QCOMPARE(runner.keep(2, folder / "a.ysave").save, kept.save);
        QVERIFY(folder.contents() == before);
        QVERIFY(runner.keep(3, folder / "a.ysave").save != kept.save);
        QCOMPARE(bytesOf(kept.save), before.at("a.ysave"));
    }

    void aResultsFileGivesBackItsGames() {
        const Folder folder;
        std::vector<GameResult> games = games_;
        for (const GameResult& game : played({{pack_}, {.first = ~std::uint64_t{1}}}))
            games.push_back(game);
        write(folder / "a.ysim", origin_, games);
        QVERIFY(gamesIn(folder / "a.ysim") == games);
        QCOMPARE(folder.names(), "a.ysim");
        QVERIFY(*readOrigin(folder / "a.ysim").pack == *pack_);
        QCOMPARE(sql(folder / "a.ysim", "SELECT killer FROM games WHERE seed = 4"), games[3].ending.killer);

        ResultsFile again(folder / "a.ysim", originOf(std::make_shared<Pack>(copyWithNewId(*pack_))));
        QVERIFY(again.has(80) && !again.has(81));
        QVERIFY(!errorOf([&] { const ResultsFile second(folder / "a.ysim", origin_); }).empty());
    }

    void filesMergeOnlyIfTheyAgree() {
        const Folder folder;
        const std::span<const GameResult> games = games_;
        write(folder / "a", origin_, games.first(50));
        write(folder / "b", origin_, games.subspan(40));
        QCOMPARE(mergeResults(folder / "all", std::array{folder / "b", folder / "a"}), 80);
        QVERIFY(gamesIn(folder / "all") == games_);
        QCOMPARE(mergeResults(folder / "all", std::array{folder / "all", folder / "a"}), 0);

        write(folder / "pack", originOf(shortGames("armor = 1\n")), {});
        for (const char* name : {"version", "build", "edited", "damaged"})
            write(folder / name, origin_, games.subspan(45));
        sql(folder / "version", "UPDATE study SET version = '0.0.9'");
        sql(folder / "build", "UPDATE study SET play_digest = 'f'");
        sql(folder / "edited", "UPDATE games SET turns = turns + 1 WHERE seed = 49");
        sql(folder / "damaged", "UPDATE games SET depth = -4 WHERE seed = 70");
        const Contents before = folder.contents();
        for (const auto& [name, cause] : {std::pair{"pack", "The packs differ"},
                                          {"version", "from Yendor 0.0.9"},
                                          {"build", "do not play the same games"},
                                          {"edited", "seed 49 has another result"},
                                          {"damaged", "is damaged: the depth of seed 70"}}) {
            const std::array sources{folder / "a", folder / name};
            for (const char* target : {"new", "a"})
                VERIFY_SAYS(errorOf([&] { mergeResults(folder / target, sources); }), cause);
            QVERIFY(folder.contents() == before);
        }
    }

    void csvKeepsNamesAsTextAndFiguresAsNumbers() {
        Report report({StudyKind::Run, {{"=SUM(A1)", pack_}}, {}});
        const GameResult game{{.seed = 1, .outcome = GameEnd::Dead, .depth = 3, .killer = "@it, \"the\""}};
        report.add({&game, 1});
        VERIFY_SAYS(figuresCsv(report),
                    "\n'=SUM(A1),killed_by,\"'@it, \"\"the\"\"\",1.000000,0.206549,1.000000,\n");
        VERIFY_SAYS(gamesCsv(report.study(), {&game.ending, 1}), "\n'=SUM(A1),1,dead,3,0,0,0,\"'@it,");
    }
};

QTEST_APPLESS_MAIN(StudiesTest)
#include "studies_test.moc"
