#include "editor/forms/imoria_panel.h"

#include "editor/forms/controls.h"
#include "editor/language/translation.h"
#include "editor/theme/theme.h"
#include "engine/formats/bestiaries/imoria_fields.h"
#include "engine/formats/bestiaries/imoria_flags.h"

#include <QBoxLayout>
#include <QGridLayout>
#include <QLabel>

#include <bit>

namespace yendor::form {
namespace {

constexpr int wordTitleWidth = 84;
constexpr int wordWidth = 96;
constexpr int flagColumns = 2;

/// By the number in `wrongElementBits`.
constexpr auto wrongElementRates = std::to_array<const char*>(
    {QT_TR_NOOP("stops"), QT_TR_NOOP("quarter speed"), QT_TR_NOOP("half speed"), QT_TR_NOOP("full speed")});

const Monster& monsterOf(const Field& field) {
    return field.pack().monsters.row(field.cell().row);
}

/// A value that is worked out from the first monster, and that changes each in its own way.
template <typename Value>
Part<Value> derivedPart(Field& field, const QString& path, const QString& title, std::function<Value()> get,
                        std::function<void(const Pack&, Monster&, const Value&)> set) {
    return {
        &field, path,
        [get = std::move(get), seen = std::make_shared<Value>()]() -> const Value& { return *seen = get(); },
        [&field, title, set = std::move(set)](const Value& value) {
            field.change(title, [&](Pack& pack, std::size_t row) {
                set(pack, pack.monsters.rowKeepingName(row), value);
            });
        }};
}

/// Some neighbouring bits of a word, as a number.
Part<int> bitsPart(Field& field, FlagWord word, std::uint32_t mask) {
    const int shift = std::countr_zero(mask);
    return derivedPart<int>(
        field, toQt(fmt::format("{}.{:X}", nameOf(word), mask)), toQt(wordOf(word).title),
        [&field, word, mask, shift] {
            return static_cast<int>((flagsOf(field.pack(), monsterOf(field), word) & mask) >> shift);
        },
        [word, mask, shift](const Pack& pack, Monster& monster, int number) {
            const std::uint32_t others = flagsOf(pack, monster, word) & ~mask;
            setFlags(pack, monster, word, others | (static_cast<std::uint32_t>(number) << shift));
        });
}

QWidget* codeBox(Field& field, std::string_view name, const QString& title) {
    QWidget* const box = textBox(derivedPart<std::string>(
        field, toQt(name), title,
        [&field, name] { return imoriaFieldText(field.pack(), monsterOf(field), name); },
        [name](const Pack& pack, Monster& monster, const std::string& text) {
            monster = withImoriaField(pack, monster, name, text);
        }));
    box->setFont(theme::glyphFont(13, QFont::Normal));
    return box;
}

QWidget* titleLabel(const QString& title) {
    QLabel* const label = theme::label(title, theme::font(12), theme::muted);
    theme::fixWidth(label, wordTitleWidth);
    return label;
}

QWidget* flagBox(Field& field, const FlagBit& bit) {
    QWidget* const box = checkBox(bitsPart(field, bit.word, bit.mask)
                                      .as<bool>([](int number) { return number != 0; },
                                                [](int& number, bool on) { number = on ? 1 : 0; }),
                                  translated(bit.name));
    box->setFont(theme::font(12));
    box->setAccessibleName(translated(bit.name));
    box->setToolTip(plainToolTip(toQt(flagsText(bit.word, bit.mask)) +
                                 (bit.trait ? ": " + translated(wordOf(*bit.trait).help) : QString())));
    return box;
}

QWidget* wrongElementChoice(Field& field) {
    const Part<int> rate = bitsPart(field, FlagWord::Move, wrongElementBits);
    const auto choice = [](int index) {
        return Choice{tr(wrongElementRates.at(static_cast<std::size_t>(index)))};
    };
    return titled(
        tr("Wrong element"),
        choiceButton(
            field, rate.path, [rate, choice] { return choice(rate.get()); },
            [rate, choice] { return Offers{{std::size(wrongElementRates), choice, rate.set, rate.get()}}; }),
        tr("How fast a land creature is in water, or a water creature on land"));
}

QWidget* castOddsBox(Field& field) {
    return titled(tr("Casts 1 time in"),
                  typedBox(bitsPart(field, FlagWord::Spell, castOddsBits),
                           {.width = wordWidth / 2, .low = 0, .high = castOddsBits}),
                  tr("The last digit of SPELL. 0 is the same as 1"));
}

QWidget* flagGrid(Field& field, FlagWord word) {
    auto* sheet = new QWidget;
    auto* column = new QVBoxLayout(sheet);
    column->setContentsMargins(0, gap, 0, 2 * gap);
    column->setSpacing(gap);
    if (word != FlagWord::Defense)
        column->addWidget(word == FlagWord::Move ? wrongElementChoice(field) : castOddsBox(field));
    const std::uint32_t number = word == FlagWord::Move    ? wrongElementBits
                                 : word == FlagWord::Spell ? castOddsBits
                                                           : 0;
    std::vector<FlagBit> bits;
    std::ranges::copy_if(documentedBits, std::back_inserter(bits),
                         [&](const FlagBit& bit) { return bit.word == word && (bit.mask & number) == 0; });
    auto* grid = new QGridLayout;
    grid->setSpacing(0);
    const int rows = (static_cast<int>(bits.size()) + flagColumns - 1) / flagColumns;
    for (const FlagBit& bit : bits)
        grid->addWidget(flagBox(field, bit), grid->count() % rows, grid->count() / rows);
    for (int each = 0; each < flagColumns; ++each)
        grid->setColumnStretch(each, 1);
    column->addLayout(grid);
    return sheet;
}

/// "breeds, evil, spare 0800".
QString namesOfBits(const Pack& pack, const Monster& monster, FlagWord word) {
    const std::uint32_t flags = flagsOf(pack, monster, word);
    const std::uint32_t number = word == FlagWord::Move ? wrongElementBits : 0;
    std::string names;
    if (const std::uint32_t spare = flags & spareBits(pack, word); spare != 0)
        names = fmt::format("unused bits {:X}", spare);
    if (word == FlagWord::Spell && !monster.spells.empty())
        appendListed(names, fmt::format("1 in {}", std::max(flags & castOddsBits, 1U)));
    for (const FlagBit& bit : documentedBits) {
        const bool isOdds = word == FlagWord::Spell && (bit.mask & castOddsBits) != 0;
        if (bit.word == word && (flags & bit.mask & ~number) != 0 && !isOdds)
            appendListed(names, bit.name);
    }
    return toQt(names);
}

QWidget* wordEditor(Field& field, const FlagWordEntry& word) {
    QWidget* const box = codeBox(field, word.name, toQt(word.title));
    theme::fixWidth(box, wordWidth);
    box->setToolTip(translated(word.help));
    auto* names = new Caption(toQt(word.name) + ".names");
    field.follow([&field, names, value = word.value] {
        names->setText(namesOfBits(field.pack(), monsterOf(field), value));
    });
    auto* more = new Button(Button::Look::Link, toQt(word.name) + ".flags", tr("Flags"));
    more->setCheckable(true);
    more->setAccessibleName(tr("Flags of %1").arg(toQt(word.title)));

    auto* editor = new QWidget;
    lineIn(editor, {titleLabel(toQt(word.title)), box, names, more})->insertSpacing(2, gap);
    // It goes below the field's notes, so that an error stays beside the box.
    QWidget* const grid = flagGrid(field, word.value);
    field.layout()->addWidget(grid);
    grid->hide();
    QObject::connect(more, &Button::toggled, grid, &QWidget::setVisible);
    return editor;
}

QWidget* attackEditor(Field& field) {
    QWidget* const box = codeBox(field, attackStringField, tr("attack string"));
    box->setToolTip(tr("Each attack's type, description and dice, as in 1 3 2-1d6|15 4 2d4"));
    auto* editor = new QWidget;
    lineIn(editor, {titleLabel(tr("Attacks")), box});
    return editor;
}

} // namespace

ImoriaPanel::ImoriaPanel(PackDocument& document, const std::vector<int>& ids)
    : document_(&document), ids_(&ids) {
    setObjectName("imoria");
    hide();
}

void ImoriaPanel::suitPack(std::vector<Field*>& fields) {
    const bool wanted = hasImoriaCodes(document_->pack());
    if (wanted && layout() == nullptr) {
        auto* column = new QVBoxLayout(this);
        column->setContentsMargins(0, 0, 0, gap);
        column->setSpacing(0);
        column->addWidget(sectionHeading(tr("In monsters.dat")));
        const auto add = [&](std::string_view name, std::string_view cell, const Field::EditorMaker& editor) {
            const TableSchema& table = schemaOf(TableId::Monsters);
            auto* field = new Field(*document_, table, *table.column(cell), *ids_, Field::Role::Bare, editor);
            field->setObjectName("field." + toQt(name));
            column->addWidget(fields.emplace_back(field));
        };
        for (const FlagWordEntry& word : words<FlagWord>)
            add(word.name, word.value == FlagWord::Spell ? "spells" : "traits",
                [&word](Field& field) { return wordEditor(field, word); });
        add(attackStringField, "attacks", attackEditor);
    }
    setVisible(wanted);
}

} // namespace yendor::form
