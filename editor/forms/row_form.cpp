#include "editor/forms/row_form.h"

#include "editor/canvas/theme.h"
#include "editor/forms/page.h"
#include "editor/qt_text.h"

#include <QAbstractSpinBox>
#include <QApplication>
#include <QBoxLayout>
#include <QComboBox>
#include <QKeyEvent>
#include <QLabel>
#include <QPointer>
#include <QScrollArea>

namespace yendor {
namespace {

bool isReachable(const QWidget* widget) {
    return widget->isVisible() && widget->isEnabled() && (widget->focusPolicy() & Qt::TabFocus) != 0;
}

bool isFormKey(const QKeyEvent& press) {
    return press.matches(QKeySequence::Cancel) || press.matches(QKeySequence::Undo) ||
           press.matches(QKeySequence::Redo);
}

bool turnsWithWheel(QWidget* widget) {
    return qobject_cast<QComboBox*>(widget) != nullptr ||
           qobject_cast<QAbstractSpinBox*>(widget) != nullptr || widget->inherits("QSlider");
}

} // namespace

RowForm::RowForm(PackDocument& document)
    : document_(&document), scroller_(new QScrollArea), content_(new QVBoxLayout),
      notice_(form::note("notice", theme::red)),
      prompt_(theme::label("Choose a row of the table to edit it here, or add one.", theme::font(),
                           theme::muted)) {
    setObjectName("form");
    setMinimumWidth(340);
    setAutoFillBackground(true);
    theme::pad(notice_, {theme::margin, 10, theme::margin, 4});
    prompt_->setObjectName("prompt");
    prompt_->setWordWrap(true);
    prompt_->setMargin(2 * theme::margin);
    prompt_->setAlignment(Qt::AlignCenter);

    auto* sheet = new QWidget;
    // No text, however long, may make the form wider than its panel.
    sheet->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);
    sheet->setLayout(content_);
    content_->setContentsMargins({});
    content_->addWidget(prompt_);
    content_->addStretch(1);
    scroller_->setWidget(sheet);
    scroller_->setWidgetResizable(true);
    scroller_->setFrameShape(QFrame::NoFrame);
    scroller_->setFocusPolicy(Qt::NoFocus);
    scroller_->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);

    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins({});
    layout->setSpacing(0);
    layout->addWidget(notice_);
    layout->addWidget(scroller_);

    connect(&document, &PackDocument::changed, this, &RowForm::refresh);
    connect(&document, &PackDocument::typingMustEnd, this, &RowForm::endTyping);
    connect(&document, &PackDocument::replaced, this, &RowForm::leavePage);
    connect(&document, &PackDocument::problemsChanged, this, [this] {
        if (page_ != nullptr)
            page_->showProblems();
    });
    refresh();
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
    if (!noticeIsNew_)
        notice_->hide();
    leavePage();
    table_ = table;
    only_ = only;
    ids_ = std::move(ids);
    refresh();
}

void RowForm::leavePage() {
    if (page_ == nullptr)
        return;
    QStringList lost;
    for (form::Field* field : page_->fields()) {
        if (const QString sentence = field->forgetTyping(); !sentence.isEmpty())
            lost << sentence;
    }
    if (lost.isEmpty())
        return;
    form::say(notice_, lost.join('\n'));
    noticeIsNew_ = true;
    QMetaObject::invokeMethod(this, [this] { noticeIsNew_ = false; }, Qt::QueuedConnection);
}

void RowForm::refresh() {
    const TableSchema& table = schemaOf(table_);
    std::vector<int> ids = ids_;
    std::erase_if(ids, [&](int id) { return !table.rowWithId(document_->pack(), id); });
    if (page_ != nullptr && page_->ids() != ids)
        leavePage();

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
        page = new form::Page(*document_, schemaOf(table_), only_, ids);
        content_->insertWidget(0, page);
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
    layout()->addWidget(widget);
}

void RowForm::focusField(std::string_view column) {
    if (page_ == nullptr)
        return;
    const auto named = std::ranges::find_if(page_->fields(), [&](const form::Field* field) {
        return field->column().name == column && !field->isHidden();
    });
    QWidget* const within = named != page_->fields().end() ? *named : static_cast<QWidget*>(page_);
    const std::vector<QWidget*> stops = form::tabStops(within);
    const auto first = std::ranges::find_if(stops, [this](QWidget* stop) { return stop->isVisibleTo(this); });
    if (first == stops.end())
        return;
    (*first)->setFocus(Qt::TabFocusReason);
    if (within != page_)
        bringIntoView(within);
    bringIntoView(*first);
}

void RowForm::bringIntoView(QWidget* widget) {
    // A new size climbs one layout with each round of events, and the scroll range comes last.
    for (const QWidget* level = widget; level != nullptr && level != this; level = level->parentWidget())
        QCoreApplication::sendPostedEvents(nullptr, QEvent::LayoutRequest);
    scroller_->ensureWidgetVisible(widget, 0, 3 * theme::controlHeight);
}

void RowForm::endTyping(bool& valid) {
    if (page_ == nullptr)
        return;
    for (form::Field* field : page_->fields())
        field->endVisit();
    const auto refused = std::ranges::find_if(page_->fields(), &form::Field::refusedBox);
    if (refused == page_->fields().end())
        return;
    valid = false;
    QWidget* const box = (*refused)->refusedBox();
    if (!isVisible())
        document_->reveal((*refused)->place());
    box->setFocus();
    bringIntoView(box);
}

form::Field* RowForm::focusedField() const {
    if (page_ == nullptr)
        return nullptr;
    const auto found = std::ranges::find_if(
        page_->fields(), [this](const form::Field* field) { return field->isAncestorOf(focusWidget()); });
    return found == page_->fields().end() ? nullptr : *found;
}

bool RowForm::event(QEvent* event) {
    // Taken ahead of the window's shortcuts, which know nothing of text that is still being typed.
    if (event->type() == QEvent::ShortcutOverride && isFormKey(dynamic_cast<QKeyEvent&>(*event))) {
        event->accept();
        return true;
    }
    return QWidget::event(event);
}

bool RowForm::eventFilter(QObject* watched, QEvent* event) {
    if (event->type() != QEvent::Wheel || qobject_cast<QWidget*>(watched)->hasFocus())
        return false;
    event->ignore();
    return true;
}

void RowForm::keyPressEvent(QKeyEvent* event) {
    form::Field* const field = focusedField();
    if (event->matches(QKeySequence::Cancel)) {
        if (field == nullptr || !field->cancelTyping())
            Q_EMIT leaveAsked();
    } else if (event->matches(QKeySequence::Undo) && field != nullptr && field->refusedBox() != nullptr) {
        field->cancelTyping();
    } else if (isFormKey(*event)) {
        stepThroughHistory(event->matches(QKeySequence::Undo));
    } else {
        QWidget::keyPressEvent(event);
    }
}

void RowForm::stepThroughHistory(bool back) {
    const QPointer<QWidget> held = focusWidget();
    const form::Page* const page = page_;
    const std::vector<int> ids = ids_;
    back ? document_->history().undo() : document_->history().redo();
    // The window gives the keyboard to the cell that changed, which is no reason to leave the same row.
    if (held != nullptr && held->isVisible() && page == page_ && ids == ids_)
        held->setFocus();
}

/// Controls come and go with the value, so Qt's chain, which is in order of creation, will not do.
bool RowForm::focusNextPrevChild(bool next) {
    std::vector<QWidget*> stops = form::tabStops(scroller_->widget());
    if (!next)
        std::ranges::reverse(stops);
    QWidget* const from = focusWidget();
    const auto here = std::ranges::find_if(
        stops, [from](QWidget* stop) { return stop == from || stop->isAncestorOf(from); });
    if (here == stops.end())
        return QWidget::focusNextPrevChild(next);

    const auto following = std::find_if(here + 1, stops.end(), isReachable);
    QWidget* to = following != stops.end() ? *following : nullptr;
    const auto step = next ? &QWidget::nextInFocusChain : &QWidget::previousInFocusChain;
    for (QWidget* other = (this->*step)(); to == nullptr && other != this; other = (other->*step)())
        to = isReachable(other) && !isAncestorOf(other) && other->window() == window() ? other : nullptr;
    if (const auto first = std::ranges::find_if(stops, isReachable); to == nullptr && first != stops.end())
        to = *first;
    if (to != nullptr)
        to->setFocus(next ? Qt::TabFocusReason : Qt::BacktabFocusReason);
    return to != nullptr;
}

} // namespace yendor
