#include "editor/document/pack_questions.h"

#include "editor/base/qt_text.h"
#include "editor/theme/theme.h"
#include "engine/base/text.h"
#include "engine/store/disk.h"
#include "engine/store/file_kind.h"

#include <QBoxLayout>
#include <QDialogButtonBox>
#include <QFileDialog>
#include <QLabel>
#include <QListWidget>
#include <QMessageBox>
#include <QPushButton>
#include <QRegularExpression>

namespace yendor {
namespace {

namespace fs = std::filesystem;

constexpr int longestStem = 48;
constexpr int longestTitle = 80;

/// Whether the user chose to go ahead, to go ahead the other way if there is one, or neither.
QMessageBox::ButtonRole ask(QWidget* parent, const QString& question, const QString& yes,
                            const QString& otherwise = {}) {
    QMessageBox box(QMessageBox::NoIcon, "Yendor", question, QMessageBox::Cancel, parent);
    box.setObjectName("question");
    box.setTextFormat(Qt::PlainText);
    theme::style(&box, "QLabel#qt_msgbox_label { min-width: 340px; padding: 10px 0 14px 0; }");
    box.setDefaultButton(box.addButton(yes, QMessageBox::AcceptRole));
    if (!otherwise.isEmpty())
        box.addButton(otherwise, QMessageBox::DestructiveRole);
    box.exec();
    return box.buttonRole(box.clickedButton());
}

fs::path suggestionFor(const PackCollection& packs, const fs::path& present, const About& about) {
    if (!present.empty() && identityOf(present.parent_path()) && !isReadOnly(present.parent_path()))
        return freePath(present.parent_path(), present.stem().string(), packKind.extension);
    std::error_code ignored; // Saving there will say what is wrong.
    fs::create_directories(packs.ownFolder(), ignored);
    return freePath(packs.ownFolder(), stemOf(about), packKind.extension);
}

} // namespace

std::string stemOf(const About& about) {
    const QRegularExpression gaps(R"([^\w.]+)", QRegularExpression::UseUnicodePropertiesOption);
    const QRegularExpression edges(R"(^[-.]+|[-.]+$)");
    const QString stem = toQt(about.title).toLower().replace(gaps, "-").left(longestStem).remove(edges);
    return stem.isEmpty() ? "pack" : stem.toStdString();
}

QString titleOf(const About& about) {
    const QString title = abridged(nameText(trimmed(about.title)), longestTitle);
    return title.isEmpty() ? tr("Untitled") : title;
}

std::optional<Fate> askAboutUnsavedWork(QWidget* parent, const QString& risk, const QString& saveText) {
    switch (ask(parent, risk, saveText, tr("&Discard it"))) {
    case QMessageBox::AcceptRole: return Fate::Save;
    case QMessageBox::DestructiveRole: return Fate::Discard;
    default: return std::nullopt;
    }
}

std::optional<fs::path> askWhereToSave(QWidget* parent, const PackCollection& packs, const fs::path& present,
                                       const About& about) {
    const QString chosen = QFileDialog::getSaveFileName(
        parent, tr("Save the pack"), pathText(suggestionFor(packs, present, about)), tr("Packs (*.ypack)"));
    if (chosen.isEmpty())
        return std::nullopt;
    fs::path path = toPath(chosen);
    if (equalsIgnoringCase(path.extension().string(), packKind.extension))
        return path;
    // The dialog's own default suffix is not added to a name such as "rogue-5.3".
    path += packKind.extension;
    const QString question = tr("“%1” already exists.").arg(fileNameText(path));
    if (identityOf(path) && ask(parent, question, tr("&Replace it")) != QMessageBox::AcceptRole)
        return std::nullopt;
    return path;
}

std::optional<fs::path> askForModel(QWidget* parent, const PackCollection& packs) {
    const std::vector<PackListing> known = packs.list();
    QDialog dialog(parent);
    dialog.setObjectName("newPack");
    dialog.setWindowTitle(tr("New pack"));
    dialog.resize(theme::scaled(460), 360);
    auto* list = new QListWidget;
    list->setObjectName("models");
    list->setAccessibleName(tr("Packs"));
    theme::style(list, "QListView::item { padding: 7px 8px; }");
    for (const PackListing& pack : known)
        list->addItem(titleOf(pack.about) + "  ·  " + nameText(pack.name));
    list->addItem(tr("Another file…"));
    list->setCurrentRow(0);
    auto* buttons = new QDialogButtonBox(QDialogButtonBox::Cancel);
    buttons->addButton(tr("&Copy it"), QDialogButtonBox::AcceptRole)->setDefault(true);
    auto* column = new QVBoxLayout(&dialog);
    column->setContentsMargins(theme::margin, theme::margin, theme::margin, theme::margin);
    column->addWidget(theme::label(tr("Start from a copy of"), theme::headingFont(), theme::muted));
    column->addWidget(list);
    column->addWidget(buttons);
    QObject::connect(list, &QListWidget::itemDoubleClicked, &dialog, &QDialog::accept);
    QObject::connect(buttons, &QDialogButtonBox::accepted, &dialog, &QDialog::accept);
    QObject::connect(buttons, &QDialogButtonBox::rejected, &dialog, &QDialog::reject);
    if (dialog.exec() == QDialog::Rejected)
        return std::nullopt;
    if (const auto row = static_cast<std::size_t>(list->currentRow()); row < known.size())
        return known[row].path;
    const QString chosen = QFileDialog::getOpenFileName(parent, tr("Start from a copy of"), {},
                                                        tr("Packs (*.ypack *.txt);;All files (*)"));
    return chosen.isEmpty() ? std::nullopt : std::optional(toPath(chosen));
}

} // namespace yendor
