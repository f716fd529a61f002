#include "editor/forms/page.h"

#include "editor/base/qt_text.h"
#include "editor/forms/cell_hints.h"
#include "editor/forms/editors.h"
#include "editor/forms/imoria_panel.h"
#include "editor/forms/picker.h"
#include "editor/frame/signs.h"
#include "editor/language/translation.h"
#include "editor/theme/theme.h"
#include "engine/copying/scales.h"

#include <QAbstractButton>
#include <QBoxLayout>
#include <QLabel>
#include <QPainter>

namespace yendor::form {
namespace {

/// A row's first value of some type.
template <typename Value>
std::optional<Value> firstOf(const Pack& pack, const TableSchema& table, std::size_t row) {
    for (const Column& column : table.columns()) {
        if (const CellValue value = table.value(pack, row, column); std::holds_alternative<Value>(value))
            return std::get<Value>(value);
    }
    return std::nullopt;
}

QString depthsText(Depths depths) {
    if (depths.first == 0)
        return tr("Never at random");
    if (depths.endless())
        return tr("Depths %1 and below").arg(depths.first);
    return depths.first == depths.last ? tr("Depth %1").arg(depths.first)
                                       : tr("Depths %1 to %2").arg(depths.first).arg(depths.last);
}

QString homeText(const Pack& pack, const Monster& monster) {
    if (livesInTown(pack.rules, monster))
        return tr("The town");
    if (contains(monster.traits, TraitWord::Boss) && pack.rules.bossDepth > 0)
        return tr("A boss from depth %1").arg(pack.rules.bossDepth);
    const auto ruled = std::ranges::find(pack.realms, monster.id, &Realm::ruler);
    if (ruled != pack.realms.end())
        return tr("Rules %1").arg(nameText(ruled->name));
    return depthsText(Habitats(pack).homeOf(monster));
}

/// "Depths 13 to 22 · 6d8 hit points", "Potion · 13% of its class".
QString summaryOf(const Pack& pack, const TableSchema& table, std::size_t row) {
    QStringList parts(translated(table.rowNoun()));
    if (const std::optional<Depths> depths = firstOf<Depths>(pack, table, row))
        parts = {depthsText(*depths)};
    if (table.id() == TableId::Monsters)
        parts = {homeText(pack, pack.monsters.row(row))};
    for (const Column& column : table.columns()) {
        const CellAt cell{table, row, column};
        const CellValue value = table.value(pack, row, column);
        const auto* other = std::get_if<Reference>(&value);
        if (other != nullptr && other->table == TableId::Classes) {
            parts.front() = other->id == 0 ? tr("No class yet") : choiceOf(pack, *other).name;
        } else if (const auto* dice = std::get_if<Dice>(&value);
                   dice != nullptr && column.name == "hit_points") {
            const Dice rolled{dice->countAt(levelOf(pack, cell).value_or(1)), dice->sides, dice->low,
                              dice->high};
            parts << tr("%1 hit points").arg(toQt(toText(rolled)));
        } else if (std::holds_alternative<int>(value) && column.name == "chance") {
            parts << hintFor(pack, cell);
        }
    }
    parts.removeAll(QString());
    return toQt(capitalized(parts.join("  ·  ").toStdString()));
}

std::string_view sectionOf(const TableSchema& table, const Column& column) {
    std::string_view section;
    for (const Column* each = table.columns().data(); each <= &column; ++each)
        section = each->opensSection.empty() ? section : each->opensSection;
    return section;
}

} // namespace

/// A row's glyph, large and in its colour.
class GlyphTile : public QAbstractButton {
public:
    GlyphTile() {
        setObjectName("tile");
        theme::fixWidth(this, 54);
        theme::fixHeight(this, 54);
        setFocusPolicy(Qt::NoFocus);
    }

    /// A row with no glyph borrows its class's, and with neither the tile is hidden.
    void showRow(const Pack& pack, const TableSchema& table, std::size_t row) {
        const std::optional<char32_t> glyph =
            table.single() ? std::nullopt : firstOf<char32_t>(pack, table, row);
        const std::optional<Reference> other = firstOf<Reference>(pack, table, row);
        if (!glyph && other && other->table == TableId::Classes && pack.classes.contains({other->id})) {
            showRow(pack, schemaOf(TableId::Classes), pack.classes.indexOf({other->id}).value_or(0));
            return;
        }
        setVisible(glyph.has_value());
        glyph_ = glyph.value_or(U' ');
        color_ = firstOf<Color>(pack, table, row).value_or(Color{});
        setAccessibleName(tr("Glyph %1").arg(toQt(glyph_)));
        update();
    }

protected:
    void paintEvent(QPaintEvent* /*event*/) override {
        QPainter painter(this);
        theme::drawBox(painter, rect(), theme::background, theme::background);
        theme::drawLine(painter, rect(), toQt(glyph_), theme::glyphFont(34), theme::colorOf(color_),
                        Qt::AlignHCenter);
    }

private:
    char32_t glyph_ = U' ';
    Color color_;
};

Page::Page(PackDocument& document, const TableSchema& table, const Column* only, std::vector<int> ids)
    : document_(&document), table_(&table), only_(only), ids_(std::move(ids)), tile_(new GlyphTile),
      title_(theme::label({}, theme::font(18, QFont::Bold), theme::text)),
      summary_(theme::label({}, theme::font(12), theme::muted)),
      problems_(note("rowProblems", theme::accent)), insight_(new QVBoxLayout) {
    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins(0, 0, 0, theme::margin);
    layout->setSpacing(0);
    layout->addLayout(makeHeading());
    theme::pad(problems_, {theme::margin, 0, theme::margin, 4});
    layout->addWidget(problems_);
    if (only != nullptr) {
        layout->addWidget(makeField(*only, Field::Role::Alone));
        layout->addLayout(insight_);
    } else {
        addFields(*layout);
    }

    const auto glyph = std::ranges::find_if(
        fields_, [](const Field* field) { return std::holds_alternative<char32_t>(field->value()); });
    if (glyph == fields_.end())
        return;
    tile_->setCursor(Qt::PointingHandCursor);
    tile_->setToolTip(tr("Choose a glyph"));
    connect(tile_, &GlyphTile::clicked, this, [this, field = *glyph] {
        pickGlyph(tile_, {tile_->mapToGlobal(QPoint()), tile_->size()}, field->pack(), field->cell(),
                  [field](char32_t chosen) { field->set(chosen); });
    });
}

QLayout* Page::makeHeading() {
    // The name's box has its own padding, which the labels match.
    const auto boxPadding = [] { return 11 + theme::scaled(4); };
    auto* words = new QVBoxLayout;
    words->setSpacing(0);
    words->addWidget(title_);
    if (!table_->single()) {
        name_ = makeField(table_->columns().front(), Field::Role::Name);
        words->addWidget(name_);
    }
    words->addWidget(summary_);
    title_->setObjectName("heading");
    theme::leastHeight(title_, 32);
    summary_->setObjectName("summary");
    for (QLabel* label : {title_, summary_}) {
        label->setWordWrap(true);
        theme::follow(label,
                      [this, label, boxPadding] { label->setIndent(table_->single() ? 0 : boxPadding()); });
    }

    auto* heading = new QHBoxLayout;
    heading->setContentsMargins(theme::margin, 14, theme::margin, 8);
    heading->setSpacing(0);
    heading->addWidget(tile_, 0, Qt::AlignTop);
    heading->addLayout(words, 1);
    return heading;
}

void Page::addFields(QVBoxLayout& layout) {
    const std::size_t row = table_->rowWithId(document_->pack(), ids_.front()).value_or(0);
    std::vector<const Column*> leading;
    std::vector<const Column*> traits;
    std::vector<const Column*> plain;
    std::vector<const Column*> minor;
    for (const Column& column : table_->columns().subspan(name_ != nullptr ? 1 : 0)) {
        const CellValue value = table_->value(document_->pack(), row, column);
        if (column.minor)
            minor.push_back(&column);
        else if (table_->single() || !isVocabulary(value))
            plain.push_back(&column);
        else
            (std::holds_alternative<Traits>(value) ? traits : leading).push_back(&column);
    }
    leading.insert(leading.end(), traits.begin(), traits.end());

    const auto addAll = [&](const std::vector<const Column*>& columns, Field::Role role,
                            const QString& heading) {
        if (!columns.empty() && !heading.isEmpty() && columns.front()->opensSection.empty())
            layout.addWidget(sectionHeading(heading));
        for (const Column* column : columns) {
            if (!column->opensSection.empty())
                layout.addWidget(sectionHeading(translated(column->opensSection)));
            layout.addWidget(makeField(*column, role));
        }
    };
    addAll(leading, Field::Role::Leading, {});
    if (table_->id() == TableId::Monsters) {
        imoria_ = new ImoriaPanel(*document_, ids_);
        layout.addWidget(imoria_);
    }
    layout.addLayout(insight_);
    addAll(plain, Field::Role::Plain, leading.empty() ? "" : tr("Basics"));
    addAll(minor, Field::Role::Plain, tr("Details"));
}

Field* Page::makeField(const Column& column, Field::Role role) {
    return fields_.emplace_back(new Field(*document_, *table_, column, ids_, role));
}

void Page::holdInsight(QWidget* insight) {
    if (insight->parentWidget() != this)
        insight_->addWidget(insight);
    insight->show();
}

void Page::refresh() {
    if (imoria_ != nullptr)
        imoria_->suitPack(fields_);
    refreshHeading();
    showRowProblems();
    for (Field* field : fields_)
        field->refresh();
}

void Page::refreshHeading() {
    const Pack& pack = document_->pack();
    const std::size_t row = table_->rowWithId(pack, ids_.front()).value_or(0);
    const bool several = ids_.size() > 1;
    title_->setVisible(several || name_ == nullptr);
    if (table_->single()) {
        tile_->hide();
        title_->setText(
            translated(only_ != nullptr ? only_->title() : capitalized(std::string(table_->name()))));
        say(summary_, only_ != nullptr ? translated(sectionOf(*table_, *only_)) : QString());
        return;
    }
    tile_->showRow(pack, *table_, row);
    name_->setHidden(several);
    title_->setText(grouped(static_cast<int>(ids_.size())) + ' ' + translated(table_->name()));
    summary_->setText(several ? tr("An edit changes them all") : summaryOf(pack, *table_, row));
}

void Page::showRowProblems() {
    QStringList lines;
    for (const Problem& problem : document_->problems()) {
        if (only_ == nullptr && problem.column.empty() &&
            problem.place() == Place{table_->id(), ids_.front()})
            lines << QString(problem.severity == Severity::Error ? errorSign : warningSign) + ' ' +
                         translated(capitalized(problem.text));
    }
    say(problems_, lines.join('\n'));
}

} // namespace yendor::form
