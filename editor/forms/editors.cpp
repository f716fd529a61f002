#include "editor/forms/editors.h"

#include "editor/forms/lists.h"
#include "editor/forms/thing_editors.h"
#include "editor/frame/panels.h"
#include "editor/language/translation.h"
#include "editor/theme/theme.h"

#include <QBoxLayout>
#include <QLabel>

namespace yendor::form {
namespace {

constexpr int narrow = 52;
constexpr int medium = 84;

template <typename Value>
constexpr bool isList = false;
template <typename Item>
constexpr bool isList<std::vector<Item>> = true;

template <typename Value>
QWidget* rangedBox(const Part<Value>& part, const QString& prompt = {}) {
    return typedBox(part,
                    {.low = part.field->column().low, .high = part.field->column().high, .prompt = prompt});
}

QWidget* editorOf(const Part<int>& number) {
    const Column& column = number.field->column();
    if (column.zeroMeans.empty())
        return rangedBox(number);
    return typedBox(
        number, {.low = column.low, .high = column.high, .prompt = translated(column.zeroMeans), .blank = 0});
}

QWidget* editorOf(const Part<bool>& flag) {
    return checkBox(flag, {});
}

QWidget* editorOf(const Part<std::string>& text) {
    if (text.field->column().type != CellType::Lines)
        return textBox(text);
    return linesBox(text,
                    text.field->cell().table.id() == TableId::Levels && text.field->column().name == "map");
}

QWidget* editorOf(const Part<char32_t>& glyph) {
    return glyphButton(glyph);
}

QWidget* editorOf(const Part<Color>& color) {
    return colorButton(color);
}

QWidget* editorOf(const Part<Dice>& dice) {
    return rangedBox(dice, tr("none; try 2d4 or 4..8"));
}

QWidget* editorOf(const Part<Ratio>& ratio) {
    return rangedBox(ratio, tr("try 35% or 1/3"));
}

QWidget* editorOf(const Part<Depths>& depths) {
    return typedBox(depths, {.prompt = tr("nowhere; try 13-22 or 18+")});
}

QWidget* editorOf(const Part<std::vector<KeyCode>>& keys) {
    return typedBox(keys, {.prompt = tr("try h, Space or Ctrl+R")});
}

QWidget* editorOf(const Part<Point>& point) {
    auto* editor = new QWidget;
    lineIn(editor, {wordLabel(tr("column")), coordinateBox(point.member("x", &Point::x)),
                    wordLabel(' ' + tr("row")), coordinateBox(point.member("y", &Point::y))})
        ->addStretch();
    return editor;
}

QWidget* editorOf(const Part<std::optional<Point>>& place) {
    using Spot = std::optional<Point>;
    const auto isSet = place.as<bool>([](const Spot& spot) { return spot.has_value(); },
                                      [](Spot& spot, bool set) { spot = set ? Spot(Point{1, 1}) : Spot(); });
    QWidget* point = editorOf(place.as<Point>([](const Spot& spot) { return spot.value_or(Point{}); },
                                              [](Spot& spot, Point at) { spot = at; }));
    auto* editor = new QWidget;
    lineIn(editor, {checkBox(isSet, {}), point});
    place.showWhen(point, [](const Spot& spot) { return spot.has_value(); });
    return editor;
}

QWidget* editorOf(const Part<HitFormula>& formula) {
    auto* editor = new QWidget;
    QVBoxLayout* const rows = columnIn(editor, gap);
    const auto addTerm = [&](const QString& before, const Part<int>& term, const QString& after) {
        auto* line = new QWidget;
        lineIn(line, {typedBox(term, {.width = narrow + 8}), wordLabel(after)})->addStretch();
        rows->addWidget(titled(before, line));
    };
    addTerm(tr("Roll a die of"), formula.member("die", &HitFormula::die), tr("sides"));
    addTerm(tr("Add"), formula.member("level", &HitFormula::level), tr("× the attacker's level"));
    addTerm(tr("Add"), formula.member("armor", &HitFormula::armor), tr("× the defender's armour"));
    addTerm(tr("Add"), formula.member("bonus", &HitFormula::bonus), tr("× the attacker's bonuses"));
    addTerm(tr("It hits on"), formula.member("target", &HitFormula::target), tr("or more"));
    return editor;
}

Offer keywordsOffer(const Column& column, Keyword current, const std::function<void(Keyword)>& pick) {
    const std::vector<ChoiceWord> choices = column.choices();
    const auto wordAt = [choices](int index) { return choices[static_cast<std::size_t>(index)]; };
    return {static_cast<int>(choices.size()),
            [wordAt](int index) { return Choice{toQt(wordAt(index).name), translated(wordAt(index).help)}; },
            [wordAt, pick](int index) { pick({wordAt(index).name}); },
            static_cast<int>(std::ranges::find(choices, current.word, &ChoiceWord::name) - choices.begin())};
}

QWidget* editorOf(const Part<Keyword>& keyword) {
    return choiceButton(
        *keyword.field, keyword.path, [keyword] { return Choice{toQt(keyword.get().word)}; },
        [keyword] { return Offers{keywordsOffer(keyword.field->column(), keyword.get(), keyword.set)}; });
}

QWidget* editorOf(const Part<Reference>& row) {
    return rowButton(row, tr("none"));
}

QWidget* editorOf(const Part<References>& rows) {
    Part<std::vector<int>> ids = rows.member("", &References::ids);
    ids.path = rows.path;
    return rowChips(ids, [table = rows.get().table] { return table; });
}

/// The nearest list of rows before a column, which has an entry for each of that column's numbers.
const Column* rowsCountedBy(const Pack& pack, const CellAt& cell) {
    const Column* found = nullptr;
    for (const Column* each = cell.table.columns().data(); !cell.table.single() && each < &cell.column;
         ++each)
        found = std::holds_alternative<References>(cell.table.value(pack, cell.row, *each)) ? each : found;
    return found;
}

/// A number for each of those rows, under its name.
QWidget* numbersOfRows(const Part<std::vector<int>>& numbers, const Column& rows) {
    const auto fill = [&rows](Entry& entry, const Part<int>& number) {
        entry.add(choiceLabel(*number.field, number.path + ".row",
                              [&entry, &rows, &field = *number.field] {
                                  const CellAt cell = field.cell();
                                  const auto listed =
                                      std::get<References>(cell.table.value(field.pack(), cell.row, rows));
                                  return entry.index() < listed.ids.size()
                                             ? choiceOf(field.pack(),
                                                        {listed.table, listed.ids[entry.index()]})
                                             : Choice{tr("nobody yet")};
                              }),
                  1);
        entry.add(typedBox(
            number,
            {.width = medium, .low = number.field->column().low, .high = number.field->column().high}));
    };
    const auto next = [&column = numbers.field->column()] { return std::clamp(1, column.low, column.high); };
    return listOf<int>(numbers, {.addWords = tr("+ Add"), .fill = fill, .next = next});
}

/// What the entries of a list of numbers stand for.
struct CountedThing {
    const char* numbered;
    const char* addWords;
};

struct Counting {
    std::string_view column;
    CountedThing thing;
    std::size_t first = 1;
};

Counting countingOf(const Column& column) {
    constexpr CountedThing level{QT_TR_NOOP("Level %1"), QT_TR_NOOP("+ Add level")};
    constexpr CountedThing vein{QT_TR_NOOP("Vein %1"), QT_TR_NOOP("+ Add vein")};
    constexpr CountedThing grade{QT_TR_NOOP("Grade %1"), QT_TR_NOOP("+ Add grade")};
    constexpr CountedThing bonus{QT_TR_NOOP("Bonus %1"), QT_TR_NOOP("+ Add bonus")};
    constexpr auto countings = std::to_array<Counting>({
        {"experience_levels", level, 2},
        {"stages", {QT_TR_NOOP("Stage %1"), QT_TR_NOOP("+ Add stage")}, 1},
        {"door_shares", {QT_TR_NOOP("Door %1"), QT_TR_NOOP("+ Add door")}, 1},
        {"vein_counts", vein, 1},
        {"vein_treasure_odds", vein, 1},
        {"out_of_depth_shares", {QT_TR_NOOP("Step %1"), QT_TR_NOOP("+ Add step")}, 1},
        {"critical_steps", grade, 1},
        {"critical_times", grade, 0},
        {"casting_steps", bonus, 1},
        {"mana_halves", bonus, 0},
    });
    const auto* const found = std::ranges::find(countings, column.name, &Counting::column);
    return found != countings.end() ? *found : Counting{{}, level};
}

QWidget* editorOf(const Part<std::vector<int>>& numbers) {
    if (const Column* const rows = rowsCountedBy(numbers.field->pack(), numbers.field->cell()))
        return numbersOfRows(numbers, *rows);
    const Column& column = numbers.field->column();
    // Level 1 takes no experience, and each later one about twice the last.
    const bool experience = column.name == "experience_levels";
    const Counting counting = countingOf(column);
    const auto fill = [counting](Entry& entry, const Part<int>& number) {
        QWidget* level = choiceLabel(*number.field, number.path + ".level", [&entry, counting] {
            return Choice{tr(counting.thing.numbered).arg(entry.index() + counting.first)};
        });
        theme::fixWidth(level, medium);
        entry.add(level);
        entry.add(rangedBox(number), 1);
    };
    const auto next = [numbers, experience, &column] {
        const int last = numbers.get().empty() ? 1 : numbers.get().back();
        return std::clamp(experience ? 2 * last : last, column.low, column.high);
    };
    return listOf<int>(numbers, {.addWords = tr(counting.thing.addWords), .fill = fill, .next = next});
}

QWidget* editorOf(const Part<std::vector<Keyword>>& keywords) {
    const auto fill = [](Entry& entry, const Part<Keyword>& keyword) { entry.add(editorOf(keyword), 1); };
    const auto offers = [&column = keywords.field->column()](const ListPlan<Keyword>::Append& append) {
        return Offers{keywordsOffer(column, {}, append)};
    };
    return listOf<Keyword>(keywords, {.addWords = tr("+ Add"), .fill = fill, .offers = offers});
}

QWidget* editorOf(const Part<std::vector<Quality>>& qualities) {
    const auto fill = [](Entry& entry, const Part<Quality>& quality) {
        entry.add(
            typedBox(quality.member("chance", &Quality::chance), {.width = narrow, .low = 0, .high = 1}));
        entry.add(wordLabel(tr("get")));
        entry.add(typedBox(quality.member("plus", &Quality::plus), {.prompt = tr("no plus")}), 1);
        entry.add(checkBox(quality.member("cursed", &Quality::cursed), tr("cursed")));
    };
    const auto next = [] { return Quality{Ratio::percent(10), Dice::exactly(1)}; };
    return listOf<Quality>(qualities, {.addWords = tr("+ Add share"), .fill = fill, .next = next});
}

QWidget* editorOf(const Part<std::vector<Look>>& looks) {
    const auto fill = [](Entry& entry, const Part<Look>& look) {
        entry.add(textBox(look.member("name", &Look::name)), 1);
        entry.add(typedBox(look.member("worth", &Look::worth),
                           {.width = medium, .prompt = tr("no worth"), .blank = 0}));
    };
    return listOf<Look>(looks,
                        {.addWords = tr("+ Add look"), .fill = fill, .next = [] { return Look{"plain"}; }});
}

QWidget* editorOf(const Part<std::vector<StartingStat>>& stats) {
    const auto fill = [](Entry& entry, const Part<StartingStat>& stat) {
        entry.add(rowButton(referenceOf(stat.member("stat", &StartingStat::stat))), 1);
        entry.add(typedBox(stat.member("value", &StartingStat::value), {.width = medium, .prompt = "0"}));
        QWidget* chance = chanceBox(stat.member("chance", &StartingStat::chance), 64);
        chance->setToolTip(tr("The chance that this replaces an earlier line"));
        entry.add(chance);
    };
    const auto offers = [&field = *stats.field](const ListPlan<StartingStat>::Append& append) {
        return Offers{rowsOffer(field.sharedPack(), {TableId::Stats}, [&field, append](int id) {
            append({{id}, Dice::exactly(field.pack().stats[{id}].usual)});
        })};
    };
    return listOf<StartingStat>(stats, {.addWords = tr("+ Add stat"), .fill = fill, .offers = offers});
}

QWidget* editorOf(const Part<std::vector<Point>>& points) {
    const auto fill = [](Entry& entry, const Part<Point>& point) { entry.add(editorOf(point), 1); };
    return listOf<Point>(points,
                         {.addWords = tr("+ Add cell"), .fill = fill, .next = [] { return Point{1, 1}; }});
}

} // namespace

QWidget* editorFor(Field& field) {
    return std::visit(
        [&]<typename Value>(const Value& /*type*/) {
            return editorOf(wholeOf<Value>(field, toQt(field.column().name)));
        },
        field.value());
}

bool isVocabulary(const CellValue& value) {
    return std::holds_alternative<Powers>(value) || std::holds_alternative<Effects>(value) ||
           std::holds_alternative<Traits>(value);
}

bool isEmptyList(const CellValue& value) {
    return std::visit(Overloaded{[]<typename Item>(const std::vector<Item>& list) { return list.empty(); },
                                 [](const auto& /*other*/) { return false; }},
                      value);
}

bool fitsBesideTitle(const CellValue& value, const Column& column) {
    return std::visit(Overloaded{[&](const std::string& /*text*/) { return column.type != CellType::Lines; },
                                 [](const std::vector<KeyCode>& /*keys*/) { return true; },
                                 [](const HitFormula& /*formula*/) { return false; },
                                 []<typename Value>(const Value& /*other*/) { return !isList<Value>; }},
                      value);
}

} // namespace yendor::form
