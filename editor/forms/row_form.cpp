#include "editor/forms/row_form.h"

#include "editor/base/qt_text.h"
#include "editor/forms/page.h"
#include "editor/theme/theme.h"

#include <QAbstractSpinBox>
#include <QBoxLayout>
#include <QComboBox>
#include <QEvent>
#include <QLabel>

namespace yendor {
namespace {

constexpr int roomForFooter = 440;

bool turnsWithWheel(QWidget* widget) {
    return qobject_cast<QComboBox*>(widget) != nullptr ||
           qobject_cast<QAbstractSpinBox*>(widget) != nullptr || widget->inherits("QSlider");
}

} // namespace

RowForm::RowForm(PackDocument& document)
    : SideForm(document), prompt_(theme::label(tr("Choose a row of the table to edit it here, or add one."),
                                               theme::font(), theme::muted)) {
    setObjectName("form");
    setAccessibleName(tr("Side form"));
    theme::leastWidth(this, 320);
    prompt_->setObjectName("prompt");
    prompt_->setWordWrap(true);
    prompt_->setMargin(2 * theme::margin);
    prompt_->setAlignment(Qt::AlignCenter);
    content().addWidget(prompt_);
    content().addStretch(1);

    connect(&document, &PackDocument::changed, this, &RowForm::refresh);
    connect(&document, &PackDocument::problemsChanged, this, [this] {
        if (page_ != nullptr)
            page_->showRowProblems();
    });
    refresh();
}

std::vector<form::Field*> RowForm::fields() const {
    return page_ != nullptr ? page_->fields() : std::vector<form::Field*>();
}

void RowForm::showRows(TableId table, std::vector<int> ids) {
    choose(table, nullptr, std::move(ids));
}

void RowForm::showField(const Place& place) {
    choose(place.table, schemaOf(place.table).column(place.column), {place.row});
}

void RowForm::choose(TableId table, const Column* only, std::vector<int> ids) {
    if (table == table_ && only == only_ && ids == ids_)
        return;
    changeSubject();
    table_ = table;
    only_ = only;
    ids_ = std::move(ids);
    refresh();
}

void RowForm::refresh() {
    const TableSchema& table = schemaOf(table_);
    std::vector<int> ids = ids_;
    std::erase_if(ids, [&](int id) { return !table.rowWithId(document().pack(), id); });
    if (page_ != nullptr && page_->ids() != ids)
        dropTyping();

    form::Page* const shown = std::exchange(page_, ids.empty() ? nullptr : pageFor(ids));
    if (shown != nullptr && shown != page_)
        shown->hide();
    prompt_->setVisible(page_ == nullptr);
    if (page_ == nullptr)
        return;
    page_->setIds(std::move(ids));
    page_->refresh();
    if (const auto insight = insights_.find(table_); insight != insights_.end())
        page_->holdInsight(insight->second);
    page_->show();
}

form::Page* RowForm::pageFor(const std::vector<int>& ids) {
    form::Page*& page = pages_[{table_, only_}];
    if (page == nullptr) {
        page = new form::Page(document(), schemaOf(table_), only_, ids);
        content().insertWidget(0, page);
    }
    return page;
}

void RowForm::addInsight(TableId table, QWidget* widget) {
    QWidget*& holder = insights_[table];
    if (holder == nullptr) {
        holder = new QWidget(this);
        holder->hide();
        (new QVBoxLayout(holder))->setContentsMargins(theme::margin, 4, theme::margin, 4);
    }
    holder->layout()->addWidget(widget);
    for (QWidget* control : holder->findChildren<QWidget*>()) {
        if (turnsWithWheel(control)) {
            control->setFocusPolicy(Qt::StrongFocus);
            control->installEventFilter(this);
        }
    }
    refresh();
}

void RowForm::addFooter(QWidget* widget) {
    widget->setContentsMargins(theme::margin, 0, theme::margin, 10);
    widget->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Maximum);
    footer_ = widget;
    layout()->addWidget(widget);
    theme::follow(this, [this] { placeFooter(); });
}

void RowForm::resizeEvent(QResizeEvent* /*event*/) {
    placeFooter();
}

void RowForm::placeFooter() {
    if (footer_ == nullptr)
        return;
    QLayout* const home = height() >= theme::scaled(roomForFooter) ? layout() : &content();
    if (home->indexOf(footer_) >= 0)
        return;
    const bool withdrawn = footer_->isHidden() && footer_->testAttribute(Qt::WA_WState_ExplicitShowHide);
    footer_->parentWidget()->layout()->removeWidget(footer_);
    home->addWidget(footer_);
    footer_->setHidden(withdrawn);
}

bool RowForm::eventFilter(QObject* watched, QEvent* event) {
    if (event->type() != QEvent::Wheel || qobject_cast<QWidget*>(watched)->hasFocus())
        return false;
    event->ignore();
    return true;
}

} // namespace yendor
