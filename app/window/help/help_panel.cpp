#include "app/window/help/help_panel.h"

#include "app/window/help/help_page.h"
#include "editor/base/announce.h"
#include "editor/base/menu_keys.h"
#include "editor/frame/panels.h"
#include "editor/theme/theme.h"

#include <QBoxLayout>
#include <QKeyEvent>
#include <QLineEdit>
#include <QPushButton>
#include <QScrollBar>
#include <QTextBlock>

namespace yendor {
namespace {

constexpr std::size_t mostResults = 30;
constexpr qsizetype excerptLead = 40;
constexpr qsizetype excerptLength = 140;

QStringList wordsIn(const QString& typed) {
    return typed.split(' ', Qt::SkipEmptyParts);
}

QString excerptOf(const ManualSection& section, const QString& word) {
    const QString words = wordsOf(section.text);
    const qsizetype found = words.indexOf(word, 0, Qt::CaseInsensitive);
    const qsizetype from = found > excerptLead ? words.lastIndexOf(' ', found - excerptLead) + 1 : 0;
    const qsizetype to = words.indexOf(' ', from + excerptLength);
    return (from > 0 ? "…" : "") + (to < 0 ? words.mid(from) : words.mid(from, to - from) + "…");
}

QString resultsFor(const Manual& manual, const QStringList& sought) {
    const std::vector<ManualSection> found = manual.search(sought);
    if (found.empty())
        return tr("Nothing in the manual has those words. Try fewer, or see [the contents](contents.md).");
    QString results = "## " + trn("%n place", "%n places", std::ssize(found)) + "\n\n";
    for (const ManualSection& section : std::span(found).first(std::min(found.size(), mostResults))) {
        const QString title = section.heading == section.pageTitle
                                  ? section.heading
                                  : section.pageTitle + " › " + section.heading;
        results += QString("[%1](%2)\\\n%3\n\n")
                       .arg(verbatim(title), section.address, verbatim(excerptOf(section, sought.front())));
    }
    if (found.size() > mostResults)
        results += tr("Add a word to narrow down the rest.");
    return results;
}

} // namespace

HelpPanel::HelpPanel(Complete complete)
    : complete_(std::move(complete)), back_(theme::button("helpBack", tr("Back"), false)),
      search_(new QLineEdit), view_(new HelpPage(manual_)) {
    QPushButton* const contents = theme::button("helpContents", tr("Contents"), false);
    theme::makeCompact(back_, 8);
    theme::makeCompact(contents, 8);
    back_->setToolTip(keyText(QKeySequence::Back));
    search_->setObjectName("helpSearch");
    search_->setAccessibleName(tr("Search the manual"));
    search_->setPlaceholderText(tr("Search"));
    search_->setMinimumWidth(1);
    view_->setObjectName("helpPage");
    view_->setAccessibleName(tr("Help"));
    auto* row = new QHBoxLayout;
    row->setContentsMargins(theme::margin, 0, theme::margin, 6);
    row->setSpacing(6);
    row->addWidget(back_);
    row->addWidget(contents);
    row->addWidget(search_, 1);
    QVBoxLayout* const column = columnIn(this);
    column->addLayout(row);
    column->addWidget(view_, 1);
    setFocusProxy(view_);

    connect(back_, &QPushButton::clicked, this, &HelpPanel::goBack);
    connect(contents, &QPushButton::clicked, this, [this] { go({"contents.md"}); });
    connect(search_, &QLineEdit::textEdited, this, &HelpPanel::seek);
    connect(search_, &QLineEdit::returnPressed, this, [this] {
        if (const auto found = manual_.search(wordsIn(search_->text())); !found.empty() && page_.isEmpty())
            follow(found.front().address);
    });
    // Queued, because following a link destroys the page that it is on.
    connect(
        view_, &QTextBrowser::anchorClicked, this, [this](const QUrl& link) { follow(link.toString()); },
        Qt::QueuedConnection);
}

void HelpPanel::start(const QString& address) {
    trail_.clear();
    go({address});
}

void HelpPanel::follow(const QString& address) {
    const QString whole = address.startsWith('#') ? page_ + address : address;
    // A translated page may not have the heading.
    if (manual_.has(whole.section('#', 0, 0)))
        go({whole, page_.isEmpty() ? search_->text() : QString()});
    view_->setFocus();
}

void HelpPanel::seek(const QString& typed) {
    if (page_.isEmpty())
        trail_.pop_back();
    else
        trail_.back().scroll = view_->verticalScrollBar()->value();
    if (!wordsIn(typed).isEmpty())
        trail_.push_back({{}, typed});
    else
        trail_.back().search = typed;
    present();
}

void HelpPanel::go(Stop stop) {
    if (!trail_.empty())
        trail_.back().scroll = view_->verticalScrollBar()->value();
    trail_.push_back(std::move(stop));
    present();
    announce(view_, view_->document()->firstBlock().text());
}

void HelpPanel::goBack() {
    if (trail_.size() < 2)
        return;
    trail_.pop_back();
    view_->setFocus();
    present();
}

void HelpPanel::present() {
    const Stop& stop = trail_.back();
    page_ = stop.address.section('#', 0, 0);
    view_->present(page_.isEmpty() ? resultsFor(manual_, wordsIn(stop.search))
                                   : complete_(page_, manual_.text(page_)));
    view_->highlight(wordsIn(stop.search));
    if (stop.scroll < 0)
        view_->scrollTo(stop.address.section('#', 1));
    else
        view_->scrollTo(stop.scroll);
    if (search_->text() != stop.search)
        search_->setText(stop.search);
    back_->setEnabled(trail_.size() > 1);
}

/// The view behind has its own uses for these keys, which must not be its shortcuts while the reader is here.
bool HelpPanel::event(QEvent* event) {
    const bool offered = event->type() == QEvent::ShortcutOverride;
    const auto* const key =
        offered || event->type() == QEvent::KeyPress ? dynamic_cast<QKeyEvent*>(event) : nullptr;
    if (key == nullptr || !(key->matches(QKeySequence::Back) || key->matches(QKeySequence::Find)))
        return QWidget::event(event);
    event->accept();
    if (!offered && key->matches(QKeySequence::Back))
        goBack();
    else if (!offered)
        search_->setFocus(Qt::ShortcutFocusReason);
    return true;
}

} // namespace yendor
