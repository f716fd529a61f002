#include "app/cli/json.h"
#include "app/cli/output.h"
#include "engine/formats/row_changes.h"
#include "engine/formats/tables/json_tables.h"
#include "engine/world/geography.h"

namespace yendor::cli {
namespace {

Json heroOf(const HeroView& view) {
    const HeroSheet sheet = view.sheet();
    return {{"name", sheet.name},
            {"hp", sheet.hp},
            {"max_hp", sheet.maxHp},
            {"level", sheet.level},
            {"experience", sheet.experience},
            {"gold", sheet.gold},
            {"armor", sheet.armor},
            {"hunger", nameOf(sheet.hunger)},
            {"x", view.position().x},
            {"y", view.position().y},
            {"role", view.pack().heroes[sheet.role].name},
            {"race", sheet.race ? Json(view.pack().races[sheet.race].name) : Json()},
            {"mana", sheet.mana},
            {"max_mana", sheet.maxMana},
            {"reputation", sheet.reputation ? Json(*sheet.reputation) : Json()},
            {"fuel", sheet.fuel ? Json(*sheet.fuel) : Json()}};
}

Json entryOf(const PackEntry& entry) {
    return {
        {"letter", toUtf8(entry.letter)}, {"name", entry.name}, {"count", entry.count}, {"note", entry.note}};
}

Json spellOf(const SpellEntry& spell) {
    return {{"name", spell.name},
            {"level", spell.level},
            {"mana", spell.mana},
            {"failure", spell.failure},
            {"known", spell.known}};
}

Json pursuerOf(const GameReport& report, const Pursuer& pursuer) {
    const Pack& pack = report.view.pack();
    return {{"name", pack.monsters[pursuer.monster.kind].name},
            {"hp", pursuer.monster.hp},
            {"max_hp", pursuer.monster.maxHp},
            {"depth", pursuer.depth},
            {"place", placeName(pack, report.seed, pursuer.depth)},
            {"journey", nameOf(pursuer.journey)},
            {"due", pursuer.due}};
}

Json pageOf(const JournalEntry& entry) {
    return {{"chapter", nameOf(entry.chapter)},
            {"title", entry.title},
            {"note", entry.note},
            {"text", entry.text}};
}

Json differenceOf(const Difference& difference) {
    const Place& place = difference.place;
    const bool ofCell = difference.change == DifferenceKind::Changed;
    return {{"change", nameOf(difference.change)},
            {"table", schemaOf(place.table).name()},
            {"id", orNull(place.row)},
            {"name", place.row == 0 ? Json() : Json(difference.name)},
            {"field", ofCell ? Json(place.column) : Json()},
            {"before", ofCell ? Json(difference.before) : Json()},
            {"after", ofCell ? Json(difference.after) : Json()}};
}

Json remarkOf(const Remark& remark) {
    return {{"line", orNull(remark.line)},
            {"column", orNull(remark.column)},
            {"value", orNull(remark.value)},
            {"message", remark.text}};
}

Json adaptationOf(const Adaptation& adaptation) {
    return {{"monster", adaptation.monster}, {"line", adaptation.line},
            {"how", nameOf(adaptation.how)}, {"kind", adaptation.kind},
            {"what", adaptation.what},       {"becomes", orNull(adaptation.becomes)}};
}

Json changesOf(const Import& outcome, bool applied) {
    const RowChanges rows = rowChangesIn(outcome.differences);
    return {{"applied", applied},
            {"added", rows.added},
            {"changed", rows.changed},
            {"removed", rows.removed},
            {"differences", arrayOf(outcome.differences, differenceOf)},
            {"warnings", arrayOf(outcome.remarks, remarkOf)},
            {"adaptations", arrayOf(outcome.adaptations, adaptationOf)}};
}

Json stepOf(const Pack& pack, const CopyNote& note) {
    const TableSchema& table = schemaOf(note.place.table);
    const std::optional<std::size_t> row =
        table.single() ? std::nullopt : table.rowWithId(pack, note.place.row);
    const bool changed = note.before != note.after;
    return {{"step", nameOf(note.step)},
            {"table", table.name()},
            {"id", row ? Json(note.place.row) : Json()},
            {"name", row ? Json(table.nameAt(pack, *row)) : Json()},
            {"field", orNull(note.place.column)},
            {"before", changed ? Json(note.before) : Json()},
            {"after", changed ? Json(note.after) : Json()},
            {"reason", orNull(note.why)}};
}

class JsonOutput final : public Output {
public:
    void game(const GameReport& report) override {
        const HeroView& view = report.view;
        Json object{
            {"pack", view.pack().about.id},
            {"seed", report.seed},
            {"turn", view.turn()},
            {"depth", view.depth()},
            {"place", view.placeName()},
            {"chased", view.chased()},
            {"status", nameOf(view.status())},
            {"digest", digestText(report.digest)},
            {"score", report.summary ? Json(report.summary->score) : Json()},
            {"killer",
             view.status() == Status::Dead && report.summary ? Json(report.summary->killer) : Json()},
            {"marks", namesOf(report.marks)},
            {"hero", heroOf(view)},
            {"inventory", arrayOf(view.inventory(), entryOf)},
            {"spells", arrayOf(view.spells(), spellOf)},
            {"journal", view.pack().rules.keepsJournal ? arrayOf(view.journal(), pageOf) : Json::array()},
            {"map", view.mapRows()},
            {"messages", arrayOf(report.log, &Message::text)}};
        if (!report.pursuers.empty())
            object["pursuers"] =
                arrayOf(report.pursuers, [&](const Pursuer& each) { return pursuerOf(report, each); });
        printJson(object);
    }

    void verdict(const History& history, const Verdict& verdict) override {
        const auto gapOf = [](const Gap& gap) {
            return Json{{"turn", gap.turn},
                        {"command", gap.command},
                        {"checkpoint_before", gap.fromTurn},
                        {"checkpoint_after", gap.untilTurn},
                        {"release", gap.release},
                        {"damage", orNull(gap.damage)}};
        };
        printJson({{"ok", verdict.sound()},
                   {"turns", history.latest().game.state().turn},
                   {"commands", history.lastCommand() - history.firstCommand()},
                   {"first_difference", verdict.gaps.empty() ? Json() : Json(verdict.gaps.front().turn)},
                   {"gaps", arrayOf(verdict.gaps, gapOf)},
                   {"damage", orNull(verdict.damage)}});
    }

    void recovered(const Salvage& salvage, const std::string& file) override {
        printJson({{"file", file}, {"turn", salvage.turn}, {"account", salvage.account}});
    }

    void level(const Game& game, bool first, bool last) override {
        const Pack& pack = game.pack();
        const Level& level = *game.state().level;
        const Json object{
            {"seed", game.state().seed},
            {"depth", level.depth},
            {"place", placeName(pack, game.state().seed, level.depth)},
            {"rooms", roomCount(level)},
            {"monsters",
             arrayOf(level.monsters, [&](const Creature& m) { return pack.monsters[m.kind].name; })},
            {"items", arrayOf(level.items, [&](const Item& item) { return pack.items[item.kind].name; })},
            {"item_classes",
             arrayOf(level.items, [&](const Item& item) { return pack.classOf(item.kind).name; })},
            {"map", trueMapRows(game)}};
        fmt::print("{}{}{}", first ? "[" : ", ", dumped(object), last ? "]\n" : "");
    }

    void packs(std::span<const PackListing> packs) override {
        printJson(arrayOf(packs, [](const PackListing& pack) {
            return Json{{"name", pack.name},
                        {"id", pack.about.id},
                        {"title", pack.about.title},
                        {"author", pack.about.author},
                        {"version", pack.about.version}};
        }));
    }

    void table(const Pack& pack, const TableSchema& table) override {
        fmt::print("{}", tableJson(pack, table, Derived::Included));
    }

    void problems(const Pack& pack, std::span<const Problem> problems) override {
        printJson(arrayOf(problems, [&](const Problem& problem) {
            return Json{{"severity", nameOf(problem.severity)},
                        {"table", schemaOf(problem.table).name()},
                        {"id", orNull(problem.row)},
                        {"field", orNull(problem.column)},
                        {"message", toText(pack, problem)}};
        }));
    }

    void differences(std::span<const Difference> differences) override {
        printJson(arrayOf(differences, differenceOf));
    }

    void changes(const Import& outcome, bool applied) override { printJson(changesOf(outcome, applied)); }

    void copied(const Import& outcome, std::span<const CopyNote> notes, bool applied) override {
        Json report = changesOf(outcome, applied);
        report["steps"] = arrayOf(notes, [&](const CopyNote& note) { return stepOf(outcome.pack, note); });
        printJson(report);
    }

    void created(const Pack& pack, const std::string& file) override {
        printJson({{"file", file}, {"id", pack.about.id}, {"title", pack.about.title}});
    }

    void exported(const Pack& /*pack*/, const TableSchema* table, const std::string& file, Format format,
                  std::span<const Remark> losses) override {
        printJson({{"file", file},
                   {"table", table != nullptr ? table->name() : "all"},
                   {"format", nameOf(format)},
                   {"warnings", arrayOf(losses, remarkOf)}});
    }

    void exportedLevels(std::span<const std::filesystem::path> files, std::string_view format) override {
        printJson({{"file", files.front().string()},
                   {"table", schemaOf(TableId::Levels).name()},
                   {"format", format},
                   {"files",
                    arrayOf(files, [](const std::filesystem::path& file) { return Json(file.string()); })}});
    }

    void opening(const LevelPlan& level, const Opening& opening) override {
        printJson({{"level", level.name},
                   {"moves", opening.moves},
                   {"commands", opening.commands},
                   {"chance", opening.chance().value},
                   {"chance_low", opening.chance().low},
                   {"chance_high", opening.chance().high},
                   {"successes", opening.successes},
                   {"unaided_successes", opening.unaidedSuccesses},
                   {"trials", opening.trials},
                   {"searched", opening.searched}});
    }

    void duel(const Pack& pack, const Duel& duel, const DuelTally& tally) override {
        printJson({{"monster", pack.monsters[duel.monster].name},
                   {"hero", titleOf(pack, duel.contender)},
                   {"hero_level", duel.contender.level},
                   {"seed", duel.seed},
                   {"fights", tally.fights},
                   {"hero_wins", tally.heroWins},
                   {"draws", tally.draws},
                   {"hero_blows", tally.heroBlows},
                   {"hero_hits", tally.heroHits},
                   {"monster_blows", tally.monsterBlows},
                   {"monster_hits", tally.monsterHits}});
    }
};

} // namespace

std::unique_ptr<Output> jsonOutput() {
    return std::make_unique<JsonOutput>();
}

} // namespace yendor::cli
