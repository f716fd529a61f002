#include "app/window/editor_help.h"

#include "editor/canvas/theme.h"
#include "editor/qt_text.h"
#include "engine/content/reference.h"

#include <QBoxLayout>
#include <QDialog>
#include <QLineEdit>
#include <QMenuBar>
#include <QRegularExpression>
#include <QTextBrowser>
#include <QTextTable>

namespace yendor {
namespace {

constexpr const char* firstSteps = R"(# Changing a pack

1. Choose a row, and type over a cell or use the form beside the table. The odds follow as you go. Under Levels,
   draw with the tools and the palette.
2. Press **F5** to try it at once: a monster in an arena, an item in hand, a level from its start. **Escape** comes
   back to the cell.
3. Press **Ctrl+S**. The pack is then on the start page, and its one file is all that a friend needs.

Built-in packs never change: you are working on a copy. Every edit can be undone, and unsaved work outlasts a
crash.
)";

QString plainText(const QAction& action) {
    return action.text().section('\t', 0, 0).remove(QRegularExpression("&(?!&)"));
}

/// A line of a Markdown table for each entry that has a key.
QString keyLines(const QMenu& menu) {
    QString lines;
    for (const QAction* action : menu.actions()) {
        const QString key =
            action->shortcut().isEmpty() ? action->text().section('\t', 1) : action->shortcut().toString();
        // Undo and Redo go on to name a row, and that is the user's text.
        const bool namesStep =
            action->shortcuts().contains(QKeySequence::Undo) || plainText(*action).startsWith("Redo");
        if (action->menu() != nullptr)
            lines += keyLines(*action->menu());
        else if (!key.isEmpty())
            lines += "| `" + key + "` | " +
                     (namesStep ? plainText(*action).section(' ', 0, 0) : plainText(*action)) + " |\n";
    }
    return lines;
}

QString guideFor(const QWidget& window) {
    QString guide = firstSteps;
    for (const QAction* heading : window.findChild<QMenuBar*>()->actions())
        guide += "\n| Key | " + plainText(*heading) + " |\n|---|---|\n" + keyLines(*heading->menu());
    return guide;
}

/// Qt's own tables are cramped, and each as wide as its text.
void dressTables(const QTextDocument& page) {
    const auto share = [](int percent) { return QTextLength(QTextLength::PercentageLength, percent); };
    for (QTextFrame* frame : page.rootFrame()->childFrames()) {
        auto* const table = qobject_cast<QTextTable*>(frame);
        if (table == nullptr)
            continue;
        QTextTableFormat format = table->format();
        format.setBorder(1);
        format.setBorderCollapse(true);
        format.setBorderBrush(theme::line);
        format.setBorderStyle(QTextFrameFormat::BorderStyle_Solid);
        format.setCellPadding(5);
        format.setTopMargin(10);
        format.setBottomMargin(10);
        format.setWidth(share(100));
        if (table->columns() == 2)
            format.setColumnWidthConstraints({share(28), share(72)});
        table->setFormat(format);
    }
}

/// It stays open beside the window, to be read while editing.
void showPage(QWidget* window, const QString& title, const QString& markdown) {
    auto* dialog = new QDialog(window);
    dialog->setObjectName("help");
    dialog->setAttribute(Qt::WA_DeleteOnClose);
    dialog->setWindowTitle(title);
    dialog->resize(QSize(760, 720).boundedTo(window->size()));
    auto* page = new QTextBrowser;
    page->setObjectName("helpPage");
    page->setFrameShape(QFrame::NoFrame);
    page->setOpenLinks(false);
    page->document()->setDocumentMargin(theme::margin);
    page->document()->setMarkdown(markdown,
                                  {QTextDocument::MarkdownDialectGitHub, QTextDocument::MarkdownNoHTML});
    dressTables(*page->document());
    page->moveCursor(QTextCursor::Start);
    auto* search = new QLineEdit;
    search->setObjectName("helpSearch");
    search->setPlaceholderText("Find a word, and press Enter for the next");
    const auto findNext = [page, search] {
        if (page->find(search->text()))
            return;
        page->moveCursor(QTextCursor::Start);
        theme::setInvalid(search, !page->find(search->text()) && !search->text().isEmpty());
    };
    QObject::connect(search, &QLineEdit::returnPressed, page, findNext);
    QObject::connect(search, &QLineEdit::textEdited, page, [page, findNext] {
        page->moveCursor(QTextCursor::End);
        findNext();
    });
    auto* column = new QVBoxLayout(dialog);
    column->addWidget(search);
    column->addWidget(page);
    dialog->show();
}

} // namespace

QMenu* makeEditorHelpMenu(QWidget* parent) {
    auto* menu = new QMenu("&Help", parent);
    const auto add = [&](const QString& text, const QKeySequence& key, const std::function<QString()>& page) {
        QAction* action = menu->addAction(text, key);
        action->setAutoRepeat(false);
        QObject::connect(action, &QAction::triggered, parent,
                         [parent, action, page] { showPage(parent->window(), plainText(*action), page()); });
    };
    add("First steps and &keys", Qt::Key_F1, [parent] { return guideFor(*parent->window()); });
    add("Fields and &vocabulary", Qt::SHIFT | Qt::Key_F1, [] { return toQt(referencePage()); });
    return menu;
}

} // namespace yendor
