#include "editor/odds/exhibits.h"

#include "editor/base/qt_text.h"
#include "editor/theme/theme.h"
#include "engine/check/pack_check.h"
#include "engine/copying/scales.h"
#include "engine/generate/levels.h"
#include "engine/generate/spawn.h"
#include "engine/lab/frequency.h"
#include "engine/lab/survey.h"

namespace yendor {
namespace {

using Points = std::map<int, double>;

constexpr int mostDepthsFought = 10;
constexpr const char* savedName = QT_TR_NOOP("as saved");
constexpr const char* editedName = QT_TR_NOOP("with your edit");

template <typename Shares, typename Part = std::identity>
Points pointsOf(const Shares& shares, int first, Part part = {}) {
    Points points;
    for (const auto& share : shares)
        points[first++] = std::invoke(part, share);
    return points;
}

bool isNothing(const Points& points) {
    return std::ranges::all_of(points, [](const auto& point) { return point.second <= 0; });
}

QString depthsText(Depths depths) {
    if (depths.endless())
        return tr("From depth %1 down").arg(depths.first);
    if (depths.first == depths.last)
        return tr("At depth %1").arg(depths.first);
    return tr("At depths %1 to %2").arg(depths.first).arg(depths.last);
}

/// " It is named by the swamp (dwellers).", for a row that may come some other way than at random.
QString mentionsOf(const Pack& pack, Reference row) {
    constexpr int mostListed = 3;
    QStringList mentions;
    for (const TableSchema* const table : allTables()) {
        for (const Column& column : table->columns()) {
            for (std::size_t at = 0; column.type == CellType::Phrase && at < table->size(pack); ++at) {
                if (std::ranges::count(table->references(pack, at, column), row) > 0)
                    mentions << tr("the %1 (%2)")
                                    .arg(table->single() ? translated(table->name())
                                                         : nameText(table->nameAt(pack, at)),
                                         translated(column.title()).toLower());
            }
        }
    }
    if (mentions.size() > mostListed)
        mentions = mentions.mid(0, mostListed) << tr("and %1 more").arg(mentions.size() - mostListed);
    return mentions.isEmpty() ? QString() : ' ' + tr("It is named by %1.").arg(mentions.join(", "));
}

/// Each depth weighs every monster, which in a large pack takes longer than the next key does to come.
std::vector<MonsterShare> sharesUntilStopped(const Pack& pack, MonsterId monster, Depths depths,
                                             const std::stop_token& stop) {
    std::vector<MonsterShare> shares;
    for (int depth = depths.first; depth <= depths.last && !stop.stop_requested(); ++depth)
        shares.push_back(sharesByDepth(pack, monster, {depth, depth}).front());
    return shares;
}

QString absenceNote(const Pack& pack, const Monster& monster) {
    const Rules& rules = pack.rules;
    if (rules.victory == Victory::Slay && rules.victoryMonster == monster.id && rules.lastDepth > 0)
        return tr("Slaying it wins, so depth %1 always holds one.").arg(rules.lastDepth);
    if (contains(monster.traits, TraitWord::Boss) && rules.bossDepth > 0)
        return tr("From depth %1 each level has one boss, until the game is won.").arg(rules.bossDepth);
    if (isReserved(monster))
        return tr("It is never drawn at random, and comes only when it is sent for.") +
               mentionsOf(pack, {TableId::Monsters, monster.id.value});
    if (livesInTown(rules, monster))
        return tr("It lives in the town, as every monster of level 0 does.");
    const int first = Habitats(pack).homeOf(monster).first;
    if (first == 0)
        return tr("It is not drawn at random until it has %1.").arg(translated(habitatNoun(rules))) +
               mentionsOf(pack, {TableId::Monsters, monster.id.value});
    if (isBottom(rules, first - 1) && !pack.realms.empty())
        return tr("It lives only in the realms beyond the gates.") +
               mentionsOf(pack, {TableId::Monsters, monster.id.value});
    if (isBottom(rules, first - 1))
        return tr("It lives below the last depth, which is %1.").arg(rules.lastDepth);
    return tr("No level is stocked with it: the dungeon plan has drawn levels at its depths.");
}

QString appearanceNote(const Pack& pack, const Monster& monster, const std::vector<MonsterShare>& shares) {
    const MonsterShare most = std::ranges::max(shares, {}, &MonsterShare::placed);
    if (most.placed <= 0)
        return absenceNote(pack, monster);
    if (most.wandering <= 0 && monster.wanders)
        return tr("On drawn levels it is up to %1 of the monsters.").arg(percentText(most.placed));
    const Depths home = Habitats(pack).homeOf(monster);
    const QString where = home.first > 0 ? depthsText(home) : tr("Where it is placed");
    if (!monster.wanders)
        return tr("%1 it is up to %2 of a level's monsters, and never wanders in.")
            .arg(where, percentText(most.placed));
    return tr("%1 it is up to %2 of a level's monsters and %3 of wanderers.")
        .arg(where, percentText(most.placed), percentText(most.wandering));
}

QString findingNote(const Pack& pack, ItemKindId item, const Points& before, const Points& after) {
    const auto hasIt = [&](const Hero& hero) {
        return std::ranges::count(hero.kit, item, &ItemSpec::kind) > 0;
    };
    const auto owner = std::ranges::find_if(pack.heroes, hasIt);
    const QString kit =
        owner != pack.heroes.end() ? ' ' + tr("The %1 starts with it.").arg(nameText(owner->name)) : "";
    const auto [depth, chance] = *after.rbegin();
    if (chance <= 0)
        return tr("No new level holds one, down to depth %1, until it and its class have a chance or it "
                  "has a depth to be placed from.")
                   .arg(depth) +
               mentionsOf(pack, {TableId::Items, item.value});
    const QString was = before.empty() ? percentText(chance) : percentText(before.rbegin()->second);
    QString note = tr("%1 of games hold one by depth %2").arg(percentText(chance), QString::number(depth));
    if (was != percentText(chance))
        note = tr("%1 (was %2)").arg(note, was);
    const auto half = std::ranges::find_if(after, [](const auto& point) { return point.second >= 0.5; });
    if (half != after.end() && half->first != depth)
        note = tr("%1, and half by depth %2").arg(note, QString::number(half->first));
    return note + '.' + kit;
}

/// At an even spread of depths, leaving out any where nothing lives.
Points winsByDepth(const std::shared_ptr<const Pack>& pack, int lastDepth, Contender assumed,
                   const std::stop_token& stop) {
    Points wins;
    for (int i = 0; pack && i < mostDepthsFought; ++i) {
        const int depth = 1 + (lastDepth - 1) * i / (mostDepthsFought - 1);
        if (const DuelTally tally = fightDepth(pack, depth, assumed, stop); tally.fights > 0)
            wins[depth] = tally.shareOf(tally.heroWins);
    }
    return wins;
}

QString worthNote(const Points& before, const Points& after, const Points& plain) {
    const auto [depth, wins] = *std::next(after.begin(), std::ssize(after) / 2);
    QString note = tr("At depth %1 the hero wins %2 of duels with it").arg(depth).arg(wholePercentText(wins));
    if (before.contains(depth) && wholePercentText(before.at(depth)) != wholePercentText(wins))
        note = tr("%1 (was %2)").arg(note, wholePercentText(before.at(depth)));
    return tr("%1, and %2 with the starting kit. Duels are melee alone.")
        .arg(note, wholePercentText(plain.at(depth)));
}

} // namespace

std::vector<Series> beforeAndAfter(Points saved, Points edited) {
    if (saved.empty() || saved == edited)
        return {{saved.empty() ? "" : tr(savedName), Series::Style::Line, theme::accent, std::move(edited)}};
    return {{tr(savedName), Series::Style::Dashed, theme::muted, std::move(saved)},
            {tr(editedName), Series::Style::Line, theme::accent, std::move(edited)}};
}

Exhibit whereItAppears(const Pack& saved, const Pack& edited, MonsterId monster,
                       const std::stop_token& stop) {
    const Depths depths = depthsOfNote(edited, Habitats(edited).homeOf(edited.monsters[monster]).first);
    const std::vector<MonsterShare> shares = sharesUntilStopped(edited, monster, depths, stop);
    if (stop.stop_requested())
        return {};
    const Points now = pointsOf(shares, depths.first, &MonsterShare::placed);
    const Points before = &saved == &edited ? now
                                            : pointsOf(sharesUntilStopped(saved, monster, depths, stop),
                                                       depths.first, &MonsterShare::placed);
    const bool changed = saved.monsters.contains(monster) && before != now;

    Exhibit exhibit{{.placeName = tr("Depth"), .fitted = true},
                    appearanceNote(edited, edited.monsters[monster], shares)};
    std::vector<Series>& series = exhibit.plot.series;
    if (changed || !isNothing(now))
        series.push_back(
            {changed ? tr(editedName) : tr("of a level’s monsters"), Series::Style::Bars, theme::blue, now});
    if (changed)
        series.push_back({tr(savedName), Series::Style::Outline, theme::muted, before});
    return exhibit;
}

Exhibit whenFound(const Pack& saved, const Pack& edited, ItemKindId item, const std::stop_token& stop) {
    const int lastDepth = depthsOfNote(edited).last;
    const Points now = pointsOf(findingChances(edited, item, lastDepth, stop), 1);
    Points before;
    if (&saved == &edited)
        before = now;
    else if (saved.items.contains(item) && !hasErrors(checkPack(saved)))
        before = pointsOf(findingChances(saved, item, lastDepth, stop), 1);
    if (stop.stop_requested())
        return {};

    Exhibit exhibit{{.placeName = tr("Depth")}, findingNote(edited, item, before, now)};
    if (const int placed = edited.items[item].placedFrom;
        placed > lastDepth && !isBottom(edited.rules, placed - 1))
        exhibit.note = tr("One is placed on every level from depth %1, beyond this chart.").arg(placed);
    if (!isNothing(now) || !isNothing(before))
        exhibit.plot.series = beforeAndAfter(before, now);
    return exhibit;
}

Exhibit whatItIsWorth(const Pack& saved, const std::shared_ptr<const Pack>& edited, ItemKindId item,
                      Contender assumed, const std::stop_token& stop) {
    const int lastDepth = depthsOfNote(*edited).last;
    const Points now = winsByDepth(equippedWith(*edited, assumed.hero, item), lastDepth, assumed, stop);
    if (now.empty())
        return {};
    const Points plain = winsByDepth(edited, lastDepth, assumed, stop);
    Points before;
    if (&saved == edited.get())
        before = now;
    else if (saved.items.contains(item) && !hasErrors(checkPack(saved)))
        before = winsByDepth(equippedWith(saved, assumed.hero, item), lastDepth, assumed, stop);
    if (stop.stop_requested())
        return {};

    Exhibit exhibit{{tr("Depth"), beforeAndAfter(before, now)}, worthNote(before, now, plain)};
    exhibit.plot.series.insert(exhibit.plot.series.begin(),
                               {tr("starting kit"), Series::Style::Dotted, theme::blue, plain});
    return exhibit;
}

} // namespace yendor
