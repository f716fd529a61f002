#include "editor/frame/dialogs.h"

#include "editor/base/qt_text.h"
#include "editor/base/tab_order.h"
#include "editor/theme/theme.h"
#include "engine/content/edits.h"

#include <QBoxLayout>
#include <QDialog>
#include <QDialogButtonBox>
#include <QHeaderView>
#include <QLabel>
#include <QPlainTextEdit>
#include <QPushButton>
#include <QTreeWidget>

namespace yendor {
namespace {

constexpr std::size_t mostUsesListed = 1000;

/// A long text without most of the opening that it shares with another, so that where they part is in view.
QString fromDifference(const QString& text, const QString& other) {
    constexpr qsizetype context = 12;
    const qsizetype shared = std::ranges::mismatch(text, other).in1 - text.begin();
    const qsizetype from = shared > context ? text.lastIndexOf(' ', shared - context) : -1;
    return from > 0 ? "…" + text.mid(from) : text;
}

void askToDelete(QWidget* parent, const Pack& pack, const QString& rows, const std::vector<Loss>& losses,
                 const std::function<void()>& proceed) {
    auto* uses = new QTreeWidget;
    uses->setObjectName("uses");
    uses->setAccessibleName(tr("Cells that will change"));
    uses->setHeaderLabels({tr("Used by"), tr("Now"), tr("Will become")});
    uses->setRootIsDecorated(false);
    uses->setUniformRowHeights(true);
    uses->header()->setSectionResizeMode(QHeaderView::Stretch);
    for (const Loss& loss : std::span(losses).first(std::min(losses.size(), mostUsesListed))) {
        const QStringList whole{toQt(toText(pack, loss.place)), toQt(loss.before),
                                loss.after.empty() ? tr("(nothing)") : toQt(loss.after)};
        auto* use = new QTreeWidgetItem(
            uses, {whole[0], fromDifference(whole[1], whole[2]), fromDifference(whole[2], whole[1])});
        for (int column = 0; column < use->columnCount(); ++column)
            use->setToolTip(column, plainToolTip(whole[column]));
    }
    if (losses.size() > mostUsesListed)
        new QTreeWidgetItem(uses, {tr("and %1 more").arg(losses.size() - mostUsesListed)});

    const QString heading =
        trn("Deleting %1 changes %n other cell.", "Deleting %1 changes %n other cells.", std::ssize(losses))
            .arg(rows);
    const QDialog* const dialog = openDialog(
        parent, "deleteDialog", heading, uses,
        {theme::button("keepRows", tr("Cancel"), false), theme::button("deleteAnyway", tr("Delete"), true)},
        {900, 360});
    QObject::connect(dialog, &QDialog::accepted, parent, proceed);
}

} // namespace

QDialog* openDialog(QWidget* parent, const char* name, const QString& heading, QWidget* body,
                    std::initializer_list<QPushButton*> buttons, QSize size) {
    auto* dialog = new OrderedDialog(parent);
    dialog->setObjectName(name);
    dialog->setWindowTitle("Yendor");
    dialog->setAccessibleDescription(heading);
    dialog->setAttribute(Qt::WA_DeleteOnClose);
    QLabel* const label = theme::label(heading, theme::font(14), theme::text);
    label->setWordWrap(true);
    auto* box = new QDialogButtonBox;
    QPushButton* const accepting = *std::prev(buttons.end());
    for (QPushButton* const button : buttons)
        box->addButton(button,
                       button == accepting ? QDialogButtonBox::AcceptRole : QDialogButtonBox::RejectRole);
    QObject::connect(box, &QDialogButtonBox::accepted, dialog, &QDialog::accept);
    QObject::connect(box, &QDialogButtonBox::rejected, dialog, &QDialog::reject);

    auto* column = new QVBoxLayout(dialog);
    column->setContentsMargins(theme::margin, theme::margin, theme::margin, theme::margin);
    column->setSpacing(12);
    column->addWidget(label);
    column->addWidget(body, 1);
    column->addWidget(box);
    accepting->setDefault(true);
    accepting->setFocus();
    const QSize grown(theme::scaled(size.width()), theme::scaled(size.height()));
    dialog->resize(parent != nullptr ? grown.boundedTo(parent->window()->size().expandedTo(size)) : grown);
    dialog->open();
    return dialog;
}

void deleteRows(QWidget* parent, PackDocument& document, const Place& place, std::span<const int> ids,
                const QString& rows) {
    Pack result = document.pack();
    const std::vector<Loss> losses = removeRows(result, schemaOf(place.table), ids);
    const auto proceed = [&document, rows, place, result = std::move(result), asked = document.sharedPack()] {
        // The file may have been reloaded while the question was open.
        if (asked == document.sharedPack())
            document.commit(tr("delete %1").arg(rows), place, result);
    };
    if (losses.empty())
        proceed();
    else
        askToDelete(parent, document.pack(), rows, losses, proceed);
}

void showRefusal(QWidget* parent, const QString& heading, const QString& causes) {
    auto* text = new QPlainTextEdit(causes);
    text->setObjectName("causes");
    text->setAccessibleName(tr("Causes"));
    text->setReadOnly(true);
    text->setTabChangesFocus(true);
    openDialog(parent, "refusalDialog", tr("%1 Nothing has changed.").arg(heading), text,
               {theme::button("closeRefusal", tr("Close"), true)}, {680, 260});
}

} // namespace yendor
