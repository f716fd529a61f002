#include "editor/document/problems_panel.h"

#include "editor/base/qt_text.h"
#include "editor/frame/panels.h"
#include "editor/frame/signs.h"
#include "editor/theme/theme.h"

#include <QAbstractListModel>
#include <QBoxLayout>
#include <QLabel>
#include <QListView>
#include <QPainter>
#include <QStyledItemDelegate>

namespace yendor {
namespace {

constexpr int lineHeight = 24;
constexpr int markWidth = 24;

/// "troll, attacks"; or "Monsters", for a table as a whole.
QString placeText(const Pack& pack, const Place& place) {
    const TableSchema& table = schemaOf(place.table);
    const std::optional<std::size_t> row = table.single() ? std::nullopt : table.rowWithId(pack, place.row);
    QString text =
        row ? nameText(table.nameAt(pack, *row)) : translated(capitalized(std::string(table.name())));
    if (text.isEmpty())
        text = QString("%1 #%2").arg(translated(table.rowNoun()), QString::number(place.row));
    if (const Column* column = table.column(place.column))
        text += ", " + translated(column->title()).toLower();
    return text;
}

/// A problem of a whole column leads to the column's first cell.
Place cellToShow(const Pack& pack, Place place) {
    const TableSchema& table = schemaOf(place.table);
    if (place.row == 0 && !place.column.empty() && !table.single() && table.size(pack) > 0)
        place.row = table.idAt(pack, 0);
    return place;
}

class ProblemModel : public QAbstractListModel {
public:
    ProblemModel(const PackDocument& document, QObject* parent)
        : QAbstractListModel(parent), document_(&document) {}

    const Problem& at(const QModelIndex& index) const {
        return problems_.at(static_cast<std::size_t>(index.row()));
    }
    QString placeOf(const QModelIndex& index) const {
        const Problem& problem = at(index);
        return placeText(document_->pack(),
                         {problem.table, problem.ofGroup ? 0 : problem.row, problem.column});
    }
    QString textOf(const QModelIndex& index) const {
        return translated(capitalized(printable(at(index).text))) + '.';
    }

    void refresh() {
        if (problems_ == document_->problems())
            return;
        beginResetModel();
        problems_ = document_->problems();
        endResetModel();
    }

    int rowCount(const QModelIndex& parent) const override {
        return parent.isValid() ? 0 : static_cast<int>(problems_.size());
    }

    QVariant data(const QModelIndex& index, int role) const override {
        if (!index.isValid())
            return {};
        if (role != Qt::DisplayRole && role != Qt::ToolTipRole)
            return {};
        const QString line =
            (at(index).severity == Severity::Error ? tr("Error in %1: %2") : tr("Warning in %1: %2"))
                .arg(placeOf(index), textOf(index));
        return role == Qt::DisplayRole ? line : plainToolTip(line);
    }

private:
    const PackDocument* document_;
    std::vector<Problem> problems_;
};

class ProblemPainter : public QStyledItemDelegate {
public:
    explicit ProblemPainter(ProblemModel* model) : QStyledItemDelegate(model), model_(model) {}

    QSize sizeHint(const QStyleOptionViewItem& /*option*/, const QModelIndex& /*index*/) const override {
        return {1, theme::scaled(lineHeight)};
    }

    void paint(QPainter* painter, const QStyleOptionViewItem& option,
               const QModelIndex& index) const override {
        if (option.state.testAnyFlags(QStyle::State_HasFocus | QStyle::State_MouseOver))
            painter->fillRect(option.rect, theme::raised.color());
        if (option.state.testFlag(QStyle::State_HasFocus))
            theme::drawFocus(*painter, option.rect);
        const bool error = model_->at(index).severity == Severity::Error;
        QRect box = option.rect.adjusted(theme::margin, 0, -theme::margin, 0);
        theme::drawLine(*painter, box, error ? errorSign : warningSign, theme::font(),
                        error ? theme::red : theme::accent);
        box.setLeft(box.left() + theme::scaled(markWidth));
        const QRect half(box.topLeft(), QSize(box.width() / 2, box.height()));
        box.setLeft(box.left() + theme::margin +
                    theme::drawLine(*painter, half, model_->placeOf(index), theme::font(), theme::muted));
        theme::drawLine(*painter, box, model_->textOf(index), theme::font(), theme::text);
    }

private:
    const ProblemModel* model_;
};

QString headingFor(const std::vector<Problem>& problems) {
    if (problems.empty())
        return tr("Problems  ·  none");
    const auto errors = std::ranges::count(problems, Severity::Error, &Problem::severity);
    const QString heading = tr("Problems  %1").arg(grouped(static_cast<int>(problems.size())));
    if (errors == 0)
        return heading;
    return heading + "  ·  " + trn("%n error blocks play", "%n errors block play", errors);
}

} // namespace

ProblemsPanel::ProblemsPanel(PackDocument& document) {
    setObjectName("problemsPanel");
    setAutoFillBackground(true);
    auto* heading = theme::label({}, theme::headingFont(), theme::muted);
    heading->setObjectName("problemsHeading");
    theme::pad(heading, {theme::margin, 10, theme::margin, 4});

    auto* advice = theme::label(tr("Whatever would spoil or stop a game is listed here as you type."),
                                theme::font(), theme::muted);
    theme::pad(advice, {theme::margin, 4, theme::margin, 0});
    advice->setWordWrap(true);
    advice->setAlignment(Qt::AlignTop);
    advice->setMinimumWidth(1);

    auto* model = new ProblemModel(document, this);
    auto* list = new QListView;
    list->setObjectName("problems");
    list->setAccessibleName(tr("Problems"));
    list->setModel(model);
    list->setItemDelegate(new ProblemPainter(model));
    list->setUniformItemSizes(true);
    list->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);

    list->viewport()->setAttribute(Qt::WA_Hover);
    setFocusProxy(list);

    QVBoxLayout* const column = columnIn(this);
    column->addWidget(heading);
    column->addWidget(advice);
    column->addWidget(list, 1);

    const auto refresh = [&document, model, list, heading, advice] {
        theme::leastHeight(list, document.problems().empty() ? 1 : lineHeight);
        advice->setVisible(document.problems().empty());
        model->refresh();
        heading->setText(headingFor(document.problems()));
    };
    refresh();
    connect(&document, &PackDocument::problemsChanged, this, refresh);
    connect(&document, &PackDocument::changed, list->viewport(), qOverload<>(&QWidget::update));
    connect(list, &QListView::activated, this, [&document, model](const QModelIndex& index) {
        document.reveal(cellToShow(document.pack(), model->at(index).place()));
    });
}

} // namespace yendor
