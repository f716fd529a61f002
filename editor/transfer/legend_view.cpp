#include "editor/transfer/legend_view.h"

#include "editor/base/qt_text.h"
#include "editor/theme/theme.h"
#include "engine/maps/tiled_writer.h"

#include <QComboBox>
#include <QCompleter>
#include <QGuiApplication>
#include <QKeyEvent>
#include <QLineEdit>
#include <QStyledItemDelegate>

namespace yendor {
namespace {

enum Section : std::uint8_t { TokenSection, CountSection, MeaningSection };

constexpr int mostTokensShown = 2000;
constexpr int narrowestToken = 70;
constexpr int widestToken = 175;
constexpr int countWidth = 60;
constexpr QSize pictureSize{22, 22};

std::uint32_t tokenOf(const QModelIndex& index) {
    return index.siblingAtColumn(TokenSection).data(Qt::UserRole).toUInt();
}

/// An export's tokens are their own meanings, with a second choice for other packs.
QString labelOf(const MapToken& token) {
    return nameText(token.name == token.meaning ? token.name.substr(0, token.name.rfind(" | ")) : token.name);
}

QStringList meaningsIn(const Pack& pack) {
    QStringList meanings;
    for (const Word<Ground>& ground : words<Ground>)
        meanings << toQt(ground.name);
    const TileSheet everything(pack, {});
    for (const MapMeaning& tile : everything.tiles()) {
        const std::string text = toText(pack, tile);
        if (!text.starts_with("symbol") &&
            !(tile.terrain && wordNamed<Ground>(pack.terrain[tile.terrain].name)))
            meanings << toQt(text);
    }
    return meanings;
}

class MeaningEditor : public QStyledItemDelegate {
public:
    using Correct = std::function<void(std::uint32_t token, const QString& meaning)>;

    MeaningEditor(QObject* parent, QStringList meanings, Correct correct)
        : QStyledItemDelegate(parent), meanings_(std::move(meanings)), correct_(std::move(correct)) {}

    QWidget* createEditor(QWidget* parent, const QStyleOptionViewItem& /*option*/,
                          const QModelIndex& index) const override {
        auto* box = new QComboBox(parent);
        box->setObjectName("legendMeaning");
        box->setAccessibleName(tr("Meaning"));
        box->setEditable(true);
        box->setInsertPolicy(QComboBox::NoInsert);
        box->addItems(meanings_);
        box->completer()->setCompletionMode(QCompleter::PopupCompletion);
        box->completer()->setFilterMode(Qt::MatchContains);
        box->completer()->popup()->setObjectName("popup");
        connect(box, &QComboBox::textActivated, this,
                [this, token = tokenOf(index)](const QString& text) { correct_(token, text); });
        return box;
    }
    void setEditorData(QWidget* editor, const QModelIndex& index) const override {
        auto* box = static_cast<QComboBox*>(editor);
        box->setCurrentIndex(box->findText(index.data().toString()));
        box->setEditText(index.data().toString());
        box->lineEdit()->selectAll();
    }
    void setModelData(QWidget* editor, QAbstractItemModel* /*model*/,
                      const QModelIndex& index) const override {
        if (const QString text = static_cast<QComboBox*>(editor)->currentText();
            text != index.data().toString())
            correct_(tokenOf(index), text);
    }

private:
    QStringList meanings_;
    Correct correct_;
};

} // namespace

LegendView::LegendView(const Pack& pack, const MapFile& file, std::filesystem::path folder, Correct correct)
    : pack_(pack), file_(file), folder_(std::move(folder)) {
    setObjectName("legend");
    setAccessibleName(tr("Legend"));
    setHeaderLabels({tr("Token"), tr("Cells"), tr("Meaning")});
    setRootIsDecorated(false);
    setUniformRowHeights(true);
    setIconSize(pictureSize);
    setEditTriggers(NoEditTriggers);
    theme::style(this, "QTreeView::item { height: 28px; border: none; padding: 0 5px }"
                       "QTreeView::item:selected { background: @chosen; color: @text }");
    setColumnWidth(CountSection, theme::scaled(countWidth));
    setSelectionMode(ExtendedSelection);
    // A click on another row moves the selection before it ends the typing.
    const auto correctSelected = [this, correct = std::move(correct)](std::uint32_t token,
                                                                      const QString& meaning) {
        const std::set<std::uint32_t> tokens = selectedTokens();
        correct(tokens.contains(token) ? tokens : std::set{token}, meaning);
    };
    setItemDelegateForColumn(MeaningSection, new MeaningEditor(this, meaningsIn(pack), correctSelected));
    connect(this, &QTreeWidget::itemActivated, this,
            [this](QTreeWidgetItem* row) { editItem(row, MeaningSection); });
    connect(this, &QTreeWidget::itemClicked, this, [this](QTreeWidgetItem* row, int section) {
        if (section == MeaningSection && QGuiApplication::keyboardModifiers() == Qt::NoModifier)
            editItem(row, section);
    });
}

void LegendView::list(const SourceMap& map) {
    std::map<std::uint32_t, int> counts;
    for (const std::vector<Stamp>* stamps : {&map.stamps, &map.strays}) {
        for (const Stamp& stamp : *stamps)
            ++counts[stamp.token];
    }
    std::multimap<int, std::uint32_t, std::greater<>> byCount;
    for (const auto& [token, count] : counts)
        byCount.emplace(count, token);
    clear();
    for (const auto& [count, position] : byCount) {
        if (topLevelItemCount() == mostTokensShown)
            break;
        const MapToken& token = file_.tokens()[position];
        const QString name = labelOf(token);
        auto* row = new QTreeWidgetItem(this, {name, grouped(count)});
        row->setFlags(row->flags() | Qt::ItemIsEditable);
        row->setData(TokenSection, Qt::UserRole, position);
        row->setToolTip(TokenSection, plainToolTip(name));
        row->setIcon(TokenSection, pictureOf(token));
        row->setFont(TokenSection, name.size() == 1 ? theme::glyphFont(15) : theme::font());
        row->setForeground(CountSection, theme::muted.color());
        row->setTextAlignment(CountSection, Qt::AlignRight | Qt::AlignVCenter);
    }
    setColumnWidth(TokenSection, std::clamp(sizeHintForColumn(TokenSection) + theme::margin,
                                            theme::scaled(narrowestToken), theme::scaled(widestToken)));
}

void LegendView::showMeanings(std::span<const TokenReading> readings, const Legend& legend) {
    for (int index = 0; index < topLevelItemCount(); ++index) {
        QTreeWidgetItem& row = *topLevelItem(index);
        const std::uint32_t token = row.data(TokenSection, Qt::UserRole).toUInt();
        const auto& [meaning, isMapped, loss] = readings[token];
        const QString text = isMapped ? toQt(toText(pack_, meaning)) : "";
        const bool isCorrected = legend.meanings.contains(file_.tokens()[token].name);
        row.setText(MeaningSection, isMapped ? text : tr("(unknown, so floor)"));
        row.setToolTip(MeaningSection, plainToolTip(loss.empty() ? text : translated(capitalized(loss))));
        row.setData(MeaningSection, Qt::AccessibleDescriptionRole, translated(capitalized(loss)));
        const theme::Paint kept = isCorrected ? theme::blue : theme::text;
        row.setForeground(MeaningSection, (loss.empty() ? kept : theme::accent).color());
        QFont type = theme::font(13, isCorrected ? QFont::Bold : QFont::Normal);
        type.setItalic(!loss.empty());
        row.setFont(MeaningSection, type);
    }
}

std::set<std::uint32_t> LegendView::selectedTokens() const {
    std::set<std::uint32_t> tokens;
    for (const QTreeWidgetItem* row : selectedItems())
        tokens.insert(tokenOf(indexFromItem(row)));
    return tokens;
}

void LegendView::select(std::uint32_t token, bool withTheOthers) {
    const QItemSelectionModel::SelectionFlags change =
        withTheOthers ? QItemSelectionModel::Toggle : QItemSelectionModel::ClearAndSelect;
    for (int index = 0; index < topLevelItemCount(); ++index) {
        if (QTreeWidgetItem* const row = topLevelItem(index); tokenOf(indexFromItem(row)) == token)
            setCurrentItem(row, TokenSection, change | QItemSelectionModel::Rows);
    }
}

/// A click on one of the selected meanings edits them all.
QItemSelectionModel::SelectionFlags LegendView::selectionCommand(const QModelIndex& index,
                                                                 const QEvent* event) const {
    const bool isPlainClick = event != nullptr && event->isPointerEvent() &&
                              static_cast<const QInputEvent*>(event)->modifiers() == Qt::NoModifier;
    if (isPlainClick && index.column() == MeaningSection && selectionModel()->isSelected(index))
        return QItemSelectionModel::NoUpdate;
    return QTreeWidget::selectionCommand(index, event);
}

/// Enter would otherwise go on to the dialog, and import.
void LegendView::keyPressEvent(QKeyEvent* event) {
    const int key = event->key();
    if (key != Qt::Key_Return && key != Qt::Key_Enter && key != Qt::Key_F2)
        QTreeWidget::keyPressEvent(event);
    else if (state() != EditingState && currentItem() != nullptr)
        editItem(currentItem(), MeaningSection);
}

QIcon LegendView::pictureOf(const MapToken& token) {
    if (token.image.empty())
        return {};
    const auto [entry, isNew] = images_.try_emplace(token.image);
    if (std::error_code missing; isNew && std::filesystem::is_regular_file(folder_ / token.image, missing))
        entry->second.load(pathText(folder_ / token.image));
    const QImage& image = entry->second;
    const Rect part = token.imagePart;
    const QRect shown = part.width() > 0
                            ? QRect(part.left, part.top, part.width(), part.height()) & image.rect()
                            : image.rect();
    return shown.isEmpty() ? QIcon() : QIcon(QPixmap::fromImage(image.copy(shown)));
}

} // namespace yendor
