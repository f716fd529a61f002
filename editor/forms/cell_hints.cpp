#include "editor/forms/cell_hints.h"

#include "editor/forms/picker.h"
#include "editor/language/translation.h"
#include "engine/content/free_letters.h"
#include "engine/copying/scales.h"

#include <QStringList>

namespace yendor {
namespace {

/// With one decimal, unless that is 0.
QString brief(double number) {
    const QString text = numberStyle().toString(number, 'f', 1);
    return text.endsWith(numberStyle().decimalPoint() + '0') ? text.chopped(2) : text;
}

QString percent(double share) {
    return (share > 0 && share < 0.01 ? QString::number(share * 100, 'g', 2) : brief(share * 100)) + '%';
}

/// The least and most that some rolls come to. Dice are symmetrical, so the mean lies midway.
struct Spread {
    double low = 0;
    double high = 0;

    Spread(Dice dice, int level, int times = 1)
        : low(1.0 * dice.lowest(level) * times), high(1.0 * dice.highest(level) * times) {}
    double mean() const { return (low + high) / 2; }
    QString text() const { return low == high ? brief(low) : tr("%1 to %2").arg(brief(low), brief(high)); }
};

void listAmounts(QStringList& parts, const Effects& effects, std::optional<int> level) {
    for (const Effect& effect : effects) {
        // A plain number or range already says what it comes to.
        if (effect.amount.count > 0 && effect.amount.sides > 0 && effect.terms.empty())
            parts << toQt(nameOf(effect.word)) + ' ' + hintFor(effect.amount, level);
    }
}

QString powersHint(const Pack& pack, const Powers& powers, std::optional<int> level) {
    QStringList blows;
    QStringList parts;
    double mean = 0;
    for (const Power& power : powers) {
        if (power.delivery == Delivery::Blow && !power.damage.empty() && pack.blows[power.kind].wounds) {
            const Spread spread(power.damage, level.value_or(1), power.times);
            blows << spread.text();
            mean += spread.mean();
        }
        listAmounts(parts, power.effects, level);
    }
    if (blows == QStringList(brief(mean)))
        parts.prepend(tr("always %1").arg(blows.front()));
    else if (!blows.isEmpty())
        parts.prepend((blows.size() > 1 ? tr("%1; mean %2") : tr("%1, mean %2"))
                          .arg(blows.join(tr(", then ")), brief(mean)));
    return parts.join("; ");
}

QString ratioHint(Ratio ratio, const Column& column) {
    const double share = 1.0 * ratio.top / ratio.bottom;
    if (column.high != 1)
        return ratio.bottom == 1 || ratio.bottom == 100 ? QString() : QString::number(share, 'g', 3);
    if (ratio.never() || ratio.certain())
        return ratio.never() ? tr("never") : tr("always");
    return ratio.bottom == 100 ? tr("1 in %1").arg(brief(1 / share)) : percent(share);
}

/// The share takes the place of %1 in `whole`.
template <typename Row>
QString shareHint(const Table<Row>& rows, std::size_t at, const QString& whole, const auto& competes) {
    double total = 0;
    for (const Row& row : rows)
        total += competes(row) ? row.chance : 0;
    return rows.row(at).chance == 0 ? tr("never at random") : whole.arg(percent(rows.row(at).chance / total));
}

/// What a weight comes to among the rows that it is drawn against.
QString weightHint(const Pack& pack, const CellAt& cell) {
    const auto all = [](const auto& /*row*/) { return true; };
    if (cell.column.name != "chance")
        return {};
    const bool byLevel = pack.rules.itemDraw == ItemDraw::ByLevel;
    if (cell.table.id() == TableId::Classes && byLevel)
        return tr("not used, since items are drawn by level");
    if (cell.table.id() == TableId::Classes)
        return shareHint(pack.classes, cell.row, tr("%1 of items"), all);
    if (cell.table.id() == TableId::Traps)
        return shareHint(pack.traps, cell.row, tr("%1 of traps"), all);
    if (cell.table.id() != TableId::Items)
        return {};
    if (const int depth = std::max(pack.items.row(cell.row).foundFrom, 1); byLevel)
        return shareHint(pack.items, cell.row,
                         tr("%1 of items at depth %2").arg("%1", QString::number(depth)),
                         [depth](const ItemKind& kind) { return kind.foundFrom <= depth; });
    const ClassId own = pack.items.row(cell.row).itemClass;
    return shareHint(pack.items, cell.row, tr("%1 of its class"),
                     [own](const ItemKind& kind) { return kind.itemClass == own; });
}

QString qualityHint(const std::vector<Quality>& qualities) {
    double plain = 1;
    for (const Quality& quality : qualities)
        plain -= 1.0 * quality.chance.top / quality.chance.bottom;
    return qualities.empty() ? QString() : tr("%1 are plain").arg(percent(plain > 1e-9 ? plain : 0));
}

/// Of a monster's rank and depths, the rules go by one at most.
QString habitatHint(const Pack& pack, const CellAt& cell) {
    const bool byRank = pack.rules.monsterDraw == MonsterDraw::ByRank;
    if (pack.rules.monsterDraw != (cell.column.name == "rank" ? MonsterDraw::ByRank : MonsterDraw::ByDepth))
        return tr("not used, since monsters are drawn %1").arg(toQt(nameOf(pack.rules.monsterDraw)));
    if (!byRank)
        return {};
    const int depth = Habitats(pack).firstDepthOf(pack.monsters.row(cell.row));
    return depth > 0 ? tr("first met at depth %1").arg(depth) : tr("never at random");
}

QString paceHint(int steps) {
    if (steps > 1)
        return tr("%1 actions a turn").arg(std::min(steps, fastestPace));
    return steps == 1 ? tr("one action a turn") : tr("one action in %1 turns").arg(2 - steps);
}

QString castingHint(const Monster& monster) {
    const int odds = std::max(monster.castOdds, 1);
    if (monster.spells.empty())
        return {};
    if (odds == 1)
        return monster.castInverted ? tr("it never casts") : tr("it casts whenever it can");
    return tr("it casts on %1 in %2 actions").arg(monster.castInverted ? odds - 1 : 1).arg(odds);
}

QString levelHint(const Pack& pack, const Monster& monster) {
    if (livesInTown(pack.rules, monster))
        return tr("met in the town");
    const int depth = Habitats(pack).firstDepthOf(monster);
    return depth > 0 ? tr("first met at depth %1").arg(depth) : tr("never at random");
}

/// What a monster's numbers mean on the scales that do not speak for themselves.
QString scaleHint(const Pack& pack, const Monster& monster, std::string_view column) {
    const Rules& rules = pack.rules;
    if (column == "speed" && rules.speedScale == SpeedScale::Steps)
        return paceHint(monster.speed);
    if (column == "armor" && rules.armorCounts == ArmorScale::Up)
        return tr("higher is better");
    if (column == "level" && rules.monsterDraw == MonsterDraw::ByLevel)
        return levelHint(pack, monster);
    if (column == "experience" && rules.experienceByLevel)
        return tr("%1 over the hero’s level").arg(brief(monster.experience * (monster.level + 0.1)));
    if (column == "sleep" && monster.sleep > 0)
        return tr("sleeps through %1 to %2 of noise")
            .arg(monster.sleep / 5 + 1)
            .arg(monster.sleep / 5 + monster.sleep);
    return column == "cast_odds" ? castingHint(monster) : QString();
}

/// "free: L Y o y 3 4", with a run of three or more as "a–z".
QString lettersHint(const Pack& pack) {
    const std::u32string free = freeLetters(pack);
    QStringList runs;
    for (std::size_t first = 0, last = 0; first < free.size(); first = ++last) {
        while (last + 1 < free.size() && free[last + 1] == free[last] + 1)
            ++last;
        runs << toQt(free[first]) +
                    (last == first ? QString() : (last > first + 1 ? "–" : " ") + toQt(free[last]));
    }
    return free.empty() ? tr("no letter is free") : tr("free: %1").arg(runs.join(' '));
}

QString numberHint(const Pack& pack, const CellAt& cell) {
    return cell.table.id() == TableId::Monsters
               ? scaleHint(pack, pack.monsters.row(cell.row), cell.column.name)
               : weightHint(pack, cell);
}

} // namespace

QString hintFor(Dice dice, std::optional<int> level) {
    const Spread spread(dice, level.value_or(1));
    if (spread.low == spread.high && !dice.perLevel)
        return {};
    return (dice.perLevel && !level ? tr("%1, mean %2 at level 1") : tr("%1, mean %2"))
        .arg(spread.text(), brief(spread.mean()));
}

std::optional<int> levelOf(const Pack& pack, const CellAt& cell) {
    const Column* const level = cell.table.column("level");
    if (level == nullptr || level->type != CellType::Integer)
        return std::nullopt;
    return std::get<int>(cell.table.value(pack, cell.row, *level));
}

QString hintFor(const Pack& pack, const CellAt& cell) {
    if (cell.table.id() == TableId::Monsters && (cell.column.name == "rank" || cell.column.name == "depths"))
        return habitatHint(pack, cell);
    if (cell.table.id() == TableId::Monsters && cell.column.name == "glyph")
        return lettersHint(pack);
    if (cell.table.id() == TableId::Rooms && cell.column.name == "chance" &&
        pack.rooms.row(cell.row).overDepth > 0)
        return tr("not used, since Over depth is set");
    return std::visit(Overloaded{
                          [&](const int& /*number*/) { return numberHint(pack, cell); },
                          [&](const Dice& dice) { return hintFor(dice, levelOf(pack, cell)); },
                          [&](const Ratio& ratio) { return ratioHint(ratio, cell.column); },
                          [&](const Powers& powers) { return powersHint(pack, powers, levelOf(pack, cell)); },
                          [&](const Effects& effects) {
                              return powersHint(pack, {{.effects = effects}}, levelOf(pack, cell));
                          },
                          [](const std::vector<Quality>& qualities) { return qualityHint(qualities); },
                          [](const auto& /*saysItAll*/) { return QString(); },
                      },
                      cell.table.value(pack, cell.row, cell.column));
}

std::optional<std::string> savedText(const Pack& saved, const Place& place) {
    const std::optional<CellAt> cell = cellAt(saved, place);
    return cell ? std::optional(cell->table.cell(saved, cell->row, cell->column)) : std::nullopt;
}

std::string withPercentSign(std::string_view typed) {
    return std::string(trimmed(typed)) + (parseNumber<int>(trimmed(typed)).value_or(0) > 1 ? "%" : "");
}

bool openPicker(QWidget* parent, QRect anchor, const Pack& pack, const CellAt& cell,
                const std::function<void(const std::string& text)>& chosen) {
    const CellValue value = cell.table.value(pack, cell.row, cell.column);
    const auto report = [chosen](auto picked) { chosen(form::choiceOf(picked).name.toStdString()); };
    if (std::holds_alternative<char32_t>(value))
        form::pickGlyph(parent, anchor, pack, cell, report);
    else if (const auto* color = std::get_if<Color>(&value))
        form::pickColor(parent, anchor, *color, report);
    else
        return false;
    return true;
}

} // namespace yendor
