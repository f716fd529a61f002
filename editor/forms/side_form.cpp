#include "editor/forms/side_form.h"

#include "editor/forms/field.h"
#include "editor/frame/panels.h"
#include "editor/theme/theme.h"

#include <QApplication>
#include <QBoxLayout>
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

} // namespace

SideForm::SideForm(PackDocument& document)
    : document_(&document), scroller_(new QScrollArea), content_(new QVBoxLayout),
      notice_(form::note("notice", theme::red)) {
    setAutoFillBackground(true);
    theme::pad(notice_, {theme::margin, 10, theme::margin, 4});

    auto* sheet = new QWidget;
    // No text, however long, may make the form wider than its panel.
    sheet->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);
    sheet->setLayout(content_);
    content_->setContentsMargins({});
    scroller_->setWidget(sheet);
    scroller_->setWidgetResizable(true);
    scroller_->setFrameShape(QFrame::NoFrame);
    scroller_->setFocusPolicy(Qt::NoFocus);
    scroller_->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);

    QVBoxLayout* const layout = columnIn(this);
    layout->addWidget(notice_);
    layout->addWidget(scroller_);

    connect(&document, &PackDocument::typingMustEnd, this, &SideForm::endTyping);
    connect(&document, &PackDocument::replaced, this, &SideForm::dropTyping);
    connect(&document, &PackDocument::problemsChanged, this, [this] {
        for (form::Field* field : fields())
            field->showProblems();
    });
}

void SideForm::changeSubject() {
    if (!noticeIsNew_)
        notice_->hide();
    dropTyping();
}

void SideForm::dropTyping() {
    QStringList lost;
    for (form::Field* field : fields()) {
        if (const QString sentence = field->forgetTyping(); !sentence.isEmpty())
            lost << sentence;
    }
    if (lost.isEmpty())
        return;
    form::sayAloud(notice_, lost.join('\n'));
    noticeIsNew_ = true;
    QMetaObject::invokeMethod(this, [this] { noticeIsNew_ = false; }, Qt::QueuedConnection);
}

void SideForm::focusField(std::string_view column) {
    const std::vector<form::Field*> all = fields();
    const auto named = std::ranges::find_if(all, [&](const form::Field* field) {
        return field->column().name == column && field->isVisibleTo(this);
    });
    const std::vector<QWidget*> stops = form::tabStops(named != all.end() ? *named : scroller_->widget());
    const auto first = std::ranges::find_if(stops, [this](QWidget* stop) { return stop->isVisibleTo(this); });
    if (first == stops.end())
        return;
    (*first)->setFocus(Qt::TabFocusReason);
    if (named != all.end())
        bringIntoView(*named);
    bringIntoView(*first);
}

void SideForm::bringIntoView(QWidget* widget) {
    // A new size climbs one layout with each round of events, and the scroll range comes last.
    for (const QWidget* level = widget; level != nullptr && level != this; level = level->parentWidget())
        QCoreApplication::sendPostedEvents(nullptr, QEvent::LayoutRequest);
    scroller_->ensureWidgetVisible(widget, 0, 3 * theme::scaled(theme::controlHeight));
}

void SideForm::endTyping(bool& valid) {
    const std::vector<form::Field*> all = fields();
    for (form::Field* field : all)
        field->endVisit();
    const auto refused = std::ranges::find_if(all, &form::Field::refusedBox);
    if (refused == all.end())
        return;
    valid = false;
    QWidget* const box = (*refused)->refusedBox();
    if (!isVisible())
        document_->reveal((*refused)->place());
    box->setFocus();
    bringIntoView(box);
}

form::Field* SideForm::focusedField() const {
    const std::vector<form::Field*> all = fields();
    const auto found = std::ranges::find_if(
        all, [this](const form::Field* field) { return field->isAncestorOf(focusWidget()); });
    return found == all.end() ? nullptr : *found;
}

bool SideForm::event(QEvent* event) {
    // Taken ahead of the window's shortcuts, which know nothing of text that is still being typed.
    if (event->type() == QEvent::ShortcutOverride && isFormKey(dynamic_cast<QKeyEvent&>(*event))) {
        event->accept();
        return true;
    }
    return QWidget::event(event);
}

void SideForm::keyPressEvent(QKeyEvent* event) {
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

void SideForm::stepThroughHistory(bool back) {
    const auto subject = [this] {
        const std::vector<form::Field*> all = fields();
        return all.empty() ? Place{} : all.front()->place();
    };
    const QPointer<QWidget> held = focusWidget();
    const Place before = subject();
    back ? document_->history().undo() : document_->history().redo();
    // The window gives the keyboard to the cell that changed, which is no reason to leave the same row.
    if (held != nullptr && held->isVisible() && subject() == before)
        held->setFocus();
}

/// Controls come and go with the value, so Qt's chain, which is in order of creation, will not do.
bool SideForm::focusNextPrevChild(bool next) {
    std::vector<QWidget*> stops = form::tabStops(scroller_->widget());
    if (!next)
        std::ranges::reverse(stops);
    QWidget* const from = focusWidget();
    const auto here = std::ranges::find_if(
        stops, [from](QWidget* stop) { return stop == from || stop->isAncestorOf(from); });
    if (here == stops.end())
        return QWidget::focusNextPrevChild(next);

    const auto following = std::find_if(here + 1, stops.end(), isReachable);
    if (following == stops.end())
        return QWidget::focusNextPrevChild(next);
    (*following)->setFocus(next ? Qt::TabFocusReason : Qt::BacktabFocusReason);
    return true;
}

} // namespace yendor
