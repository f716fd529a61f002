#include "editor/transfer/level_import_dialog.h"

#include "editor/base/announce.h"
#include "editor/base/qt_text.h"
#include "editor/base/waiting.h"
#include "editor/canvas/map_canvas.h"
#include "editor/frame/panels.h"
#include "editor/theme/theme.h"
#include "editor/transfer/file_questions.h"
#include "editor/transfer/legend_view.h"
#include "engine/maps/level_builder.h"
#include "engine/maps/map_import.h"
#include "engine/store/exchange.h"

#include <QBoxLayout>
#include <QCheckBox>
#include <QComboBox>
#include <QDir>
#include <QFileDialog>
#include <QGuiApplication>
#include <QLabel>
#include <QListWidget>
#include <QPushButton>
#include <QSettings>

namespace yendor {
namespace {

constexpr QSize levelImportSize{1320, 780};
constexpr int mapsWidth = 210;
constexpr int legendWidth = 420;
constexpr int omissionsHeight = 140;
constexpr int mostOmissionsShown = 1000;
constexpr std::size_t mostMarks = 20'000;
constexpr const char* legendFilter = QT_TR_NOOP("Legends (*.legend *.txt);;All files (*)");

QLabel* heading(const QString& words) {
    return theme::label(words, theme::headingFont(), theme::muted);
}

template <typename Act>
QPushButton* plainButton(const QString& name, const QString& words, const Act& act) {
    QPushButton* const button = theme::button(name, words, false);
    button->setAutoDefault(false);
    QObject::connect(button, &QPushButton::clicked, button, act);
    return button;
}

QString lineOf(const Omissions::Entry& entry) {
    QStringList place{entry.line != 0 ? tr("line %1").arg(entry.line) : QString(),
                      translated(printable(whereabouts(entry)))};
    place.removeAll(QString());
    return "▲  " + translated(printable(capitalized(entry.text))) +
           (place.empty() ? QString() : " (" + place.join(", ") + ')');
}

} // namespace

LevelImportDialog::LevelImportDialog(QWidget* parent, PackDocument& document, MapFile file,
                                     const QString& sourceName, const std::filesystem::path& folder)
    : OrderedDialog(parent), document_(document), pack_(document.sharedPack()), file_(std::move(file)),
      sourceName_(sourceName), matches_(matchMaps(*pack_, file_)), maps_(new QListWidget(this)),
      caption_(theme::label({}, theme::font(), theme::muted)), canvas_(new MapCanvas(this)),
      omissions_(new QListWidget(this)), bases_(new QComboBox(this)),
      tokens_(new LegendView(*pack_, file_, folder, std::bind_front(&LevelImportDialog::correct, this))),
      remember_(new QCheckBox(tr("&Remember my corrections"), this)),
      summary_(theme::label({}, theme::font(), theme::text)),
      agree_(theme::button("levelImportAccept", tr("Import"), true)) {
    setObjectName("levelImportDialog");
    setWindowTitle(plainWindowTitle(tr("Import %1").arg(sourceName)));
    resize(parent != nullptr ? levelImportSize.boundedTo(parent->window()->size()) : levelImportSize);
    auto* columns = new QHBoxLayout;
    columns->setSpacing(theme::margin);
    columns->addWidget(mapsColumn());
    columns->addLayout(pictureColumn(), 1);
    columns->addLayout(legendColumn());
    auto* whole = new QVBoxLayout(this);
    whole->setContentsMargins(theme::margin, theme::margin, theme::margin, theme::margin);
    whole->setSpacing(theme::margin / 2);
    whole->addLayout(columns, 1);
    whole->addLayout(bottomRow());

    requireTerrainForMaps(*pack_);
    listMaps();
    tokens_->list(currentMap());
    chooseBase();
    canvas_->zoomToFit();
    (file_.maps.size() > 1 ? static_cast<QWidget*>(maps_) : agree_)->setFocus();
    connect(maps_, &QListWidget::currentRowChanged, this, &LevelImportDialog::showMap);
    connect(maps_, &QListWidget::itemChanged, this, &LevelImportDialog::summarize);
    connect(bases_, &QComboBox::activated, this, &LevelImportDialog::chooseBase);
    connect(tokens_, &QTreeWidget::itemSelectionChanged, this, &LevelImportDialog::markTokens);
    connect(canvas_, &MapCanvas::cellClicked, this, &LevelImportDialog::selectTokenAt);
}

/// A lone map leaves nothing to choose, and gets the room.
QWidget* LevelImportDialog::mapsColumn() {
    maps_->setObjectName("importMaps");
    maps_->setAccessibleName(tr("Maps"));
    maps_->setFixedWidth(mapsWidth);
    maps_->setUniformItemSizes(true);
    maps_->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    maps_->setTextElideMode(Qt::ElideMiddle);
    theme::style(
        maps_,
        "QListView::item { height: 28px } QListView::item:selected { background: @chosen; color: @text }");
    auto* buttons = new QHBoxLayout;
    buttons->addWidget(plainButton("importAllMaps", tr("&All"), [this] { tickAll(true); }));
    buttons->addWidget(plainButton("importNoMaps", tr("&None"), [this] { tickAll(false); }));
    auto* panel = new QWidget(this);
    panel->setHidden(file_.maps.size() == 1);
    QVBoxLayout* const column = columnIn(panel, theme::margin / 2);
    column->addWidget(heading(trn("%n map", "%n maps", std::ssize(file_.maps))));
    column->addWidget(maps_, 1);
    column->addLayout(buttons);
    return panel;
}

QLayout* LevelImportDialog::pictureColumn() {
    caption_->setObjectName("importCaption");
    caption_->setWordWrap(true);
    canvas_->setObjectName("importCanvas");
    canvas_->setAccessibleName(tr("Preview of the level"));
    omissions_->setObjectName("importOmissions");
    omissions_->setAccessibleName(tr("Not carried over"));
    theme::fixHeight(omissions_, omissionsHeight);
    omissions_->setWordWrap(true);
    omissions_->setSpacing(3);
    omissions_->setSelectionMode(QAbstractItemView::NoSelection);
    omissions_->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    auto* column = new QVBoxLayout;
    column->setSpacing(theme::margin / 2);
    column->addWidget(heading(translated(wordOf(file_.format).help)));
    column->addWidget(canvas_, 1);
    column->addWidget(caption_);
    column->addSpacing(theme::margin / 4);
    column->addWidget(heading(tr("Not carried over")));
    column->addWidget(omissions_);
    return column;
}

QLayout* LevelImportDialog::legendColumn() {
    bases_->setObjectName("importLegendBase");
    bases_->setAccessibleName(tr("Built-in legend"));
    for (const BuiltInLegend& legend : builtInLegends())
        bases_->addItem(translated(legend.title), toQt(legend.name));
    bases_->setCurrentIndex(bases_->findData(toQt(file_.legend)));
    bases_->setHidden(file_.legend.empty());
    tokens_->setFixedWidth(legendWidth);
    remember_->setObjectName("importRemember");
    remember_->setChecked(true);
    auto* buttons = new QHBoxLayout;
    buttons->addWidget(plainButton("importOpenLegend", tr("&Open legend…"), [this] { openLegend(); }));
    buttons->addWidget(plainButton("importSaveLegend", tr("&Save legend…"), [this] { saveLegend(); }));
    buttons->addWidget(plainButton("importResetLegend", tr("R&eset"), [this] { setLegend({legend_.base}); }));
    auto* column = new QVBoxLayout;
    column->setSpacing(theme::margin / 2);
    column->addWidget(heading(tr("Legend")));
    column->addWidget(bases_);
    column->addWidget(tokens_, 1);
    QLabel* const advice = theme::label(tr("Click a meaning to change it. Ctrl or Shift selects several."),
                                        theme::font(), theme::muted);
    advice->setWordWrap(true);
    column->addWidget(advice);
    column->addWidget(remember_);
    column->addLayout(buttons);
    return column;
}

QLayout* LevelImportDialog::bottomRow() {
    summary_->setObjectName("levelImportSummary");
    summary_->setWordWrap(true);
    agree_->setDefault(true);
    connect(agree_, &QPushButton::clicked, this, &QDialog::accept);
    auto* row = new QHBoxLayout;
    row->setContentsMargins(0, theme::margin / 2, 0, 0);
    row->addWidget(summary_, 1);
    row->addWidget(plainButton("levelImportCancel", tr("Cancel"), [this] { reject(); }));
    row->addWidget(agree_);
    return row;
}

const SourceMap& LevelImportDialog::currentMap() const {
    return file_.maps[static_cast<std::size_t>(std::max(0, maps_->currentRow()))];
}

std::vector<bool> LevelImportDialog::ticks() const {
    std::vector<bool> ticked;
    for (int row = 0; row < maps_->count(); ++row)
        ticked.push_back(maps_->item(row)->checkState() == Qt::Checked);
    return ticked;
}

void LevelImportDialog::tickAll(bool ticked) {
    const QSignalBlocker oneSummary(maps_);
    for (int row = 0; row < maps_->count(); ++row)
        maps_->item(row)->setCheckState(ticked ? Qt::Checked : Qt::Unchecked);
    summarize();
}

void LevelImportDialog::listMaps() {
    for (const SourceMap& map : file_.maps) {
        auto* row = new QListWidgetItem(nameText(levelNameOf(map)), maps_);
        row->setToolTip(plainToolTip(row->text()));
        row->setCheckState(Qt::Checked);
    }
    maps_->setCurrentRow(0);
}

void LevelImportDialog::showMap() {
    tokens_->list(currentMap());
    canvas_->zoomToFit();
    showLevel();
}

void LevelImportDialog::showLevel() {
    const SourceMap& map = currentMap();
    Omissions omitted;
    const LevelPlan level = newLevel(*pack_, map, readings_, omitted);
    canvas_->setScene(sceneOf(*pack_, level));
    const LevelPlan& replaced = pack_->levels[matches_[static_cast<std::size_t>(&map - file_.maps.data())]];
    const QStringList facts{nameText(level.name), QString("%1 × %2").arg(map.size.x).arg(map.size.y),
                            trn("%n thing", "%n things", std::ssize(level.things)),
                            replaced.id ? tr("replaces the drawing of %1").arg(nameText(replaced.name))
                                        : tr("a new %1").arg(translated(nameOf(level.role)))};
    caption_->setText(facts.join("  ·  "));
    tokens_->showMeanings(readings_, legend_);
    omissions_->clear();
    for (const Omissions* some : {&omitted, &file_.omissions}) {
        for (const Omissions::Entry& entry : some->entries()) {
            if (omissions_->count() < mostOmissionsShown)
                (new QListWidgetItem(lineOf(entry), omissions_))->setForeground(theme::accent.color());
        }
    }
    if (const auto all = std::ssize(omitted.entries()) + std::ssize(file_.omissions.entries());
        all > omissions_->count())
        omissions_->addItem(tr("And %1 more.").arg(all - omissions_->count()));
    if (omissions_->count() == 0)
        (new QListWidgetItem(tr("Everything is carried over."), omissions_))
            ->setForeground(theme::muted.color());
    summarize();
}

void LevelImportDialog::markTokens() {
    const std::set<std::uint32_t> tokens = tokens_->selectedTokens();
    std::vector<Mark> marks;
    for (const Stamp& stamp : currentMap().stamps) {
        if (tokens.contains(stamp.token) && marks.size() < mostMarks)
            marks.push_back({stamp.at, true});
    }
    canvas_->setMarks(std::move(marks));
}

void LevelImportDialog::selectTokenAt(Point cell) {
    const std::vector<Stamp>& stamps = currentMap().stamps;
    const auto top = std::ranges::find(stamps.rbegin(), stamps.rend(), cell, &Stamp::at);
    if (top == stamps.rend())
        return;
    tokens_->setFocus();
    tokens_->select(top->token, QGuiApplication::keyboardModifiers() != Qt::NoModifier);
}

void LevelImportDialog::summarize() {
    const std::vector<bool> ticked = ticks();
    int added = 0;
    int replaced = 0;
    for (std::size_t map = 0; map < ticked.size(); ++map)
        (matches_[map] ? replaced : added) += ticked[map] ? 1 : 0;
    QStringList parts;
    if (added > 0)
        parts << trn("%n level to add", "%n levels to add", added);
    if (replaced > 0)
        parts << trn("%n level to replace", "%n levels to replace", replaced);
    say(parts.empty() ? tr("Tick the maps to import.") : parts.join(", ") + '.', false);
    agree_->setEnabled(!parts.empty());
}

void LevelImportDialog::say(const QString& text, bool failure) {
    if (text != summary_->text())
        announce(this, text);
    summary_->setText(text);
    theme::tint(summary_, failure ? theme::red : theme::text);
}

/// A glyph's correction holds for one built-in legend, and a tile's token names its tileset.
QString LevelImportDialog::legendSetting() const {
    return "transfer/legends/" + toQt(legend_.base.empty() ? nameOf(file_.format) : legend_.base);
}

void LevelImportDialog::chooseBase() {
    legend_ = {bases_->currentData().toString().toStdString()};
    const QVariantMap remembered = QSettings().value(legendSetting()).toMap();
    for (auto entry = remembered.begin(); entry != remembered.end(); ++entry)
        legend_.meanings[entry.key().toStdString()] = entry.value().toString().toStdString();
    setLegend(legend_);
}

void LevelImportDialog::setLegend(Legend legend) {
    legend_ = std::move(legend);
    if (legend_.base.empty() || file_.legend.empty())
        legend_.base = file_.legend;
    bases_->setCurrentIndex(bases_->findData(toQt(legend_.base)));
    readings_ = readingsOf(*pack_, file_, legend_);
    showLevel();
}

void LevelImportDialog::correct(const std::set<std::uint32_t>& tokens, const QString& meaning) {
    const std::string text = meaning.trimmed().toStdString();
    try {
        if (!text.empty())
            parseMeaning(*pack_, text);
    } catch (const Error& error) {
        return say(tr("The legend stays as it was: %1.").arg(translated(error.what())), true);
    }
    for (const std::uint32_t token : tokens) {
        const std::string& name = file_.tokens()[token].name;
        if (text.empty())
            legend_.meanings.erase(name);
        else
            legend_.meanings[name] = text;
    }
    setLegend(legend_);
}

void LevelImportDialog::openLegend() {
    const QString path =
        QFileDialog::getOpenFileName(this, tr("Open a legend"), transferFolder(), tr(legendFilter));
    try {
        if (!path.isEmpty())
            setLegend(readLegend(toPath(path), *pack_));
    } catch (const Error& error) {
        say(translated(error.what()), true);
    }
}

void LevelImportDialog::saveLegend() {
    const QString suggested =
        QDir(transferFolder()).filePath(QFileInfo(sourceName_).completeBaseName() + ".legend");
    const QString path =
        QFileDialog::getSaveFileName(this, tr("Save the legend"), suggested, tr(legendFilter));
    if (path.isEmpty())
        return;
    try {
        writeLegend(toPath(path), legend_);
        say(tr("The legend is saved as %1.").arg(QFileInfo(path).fileName()), false);
    } catch (const Error& error) {
        say(translated(error.what()), true);
    }
}

void LevelImportDialog::accept() {
    if (!agree_->isEnabled())
        return;
    try {
        MapImport import;
        waitFor(this, tr("Importing…"), [&, pack = document_.sharedPack(), taken = ticks()] {
            import = importMaps(*pack, file_, legend_, Unmatched::Keep, taken);
        });
        document_.commit(tr("import %1").arg(sourceName_), {TableId::Levels, import.levels.front().value},
                         std::move(import.outcome.pack));
        imported_ = std::move(import.levels);
    } catch (const Error& error) {
        return say(tr("Nothing is imported: %1.").arg(translated(error.what())), true);
    }
    if (remember_->isChecked()) {
        QVariantMap corrections;
        for (const auto& [token, meaning] : legend_.meanings)
            corrections[toQt(token)] = toQt(meaning);
        QSettings().setValue(legendSetting(), corrections);
    }
    QDialog::accept();
}

} // namespace yendor
