#include "editor/levels/palette.h"

#include "editor/base/qt_text.h"
#include "editor/forms/field.h"
#include "editor/theme/theme.h"

#include <QAbstractListModel>
#include <QBoxLayout>
#include <QKeyEvent>
#include <QLabel>
#include <QLineEdit>
#include <QListView>
#include <QPainter>
#include <QStyledItemDelegate>

namespace yendor {
namespace {

constexpr int tileSide = 32;
constexpr int swatchLineHeight = 24;
/// Of one group. A search finds the rest.
constexpr int mostListed = 400;

struct Swatch {
    enum class Shape : std::uint8_t { Heading, Tile, Line };

    Shape shape = Shape::Heading;
    QString name;
    Figure figure = {};
    Ink ink = {};
};

/// Lists a pack's inks in groups. With a search, it lists those whose name or group has every word of it.
class Gatherer {
public:
    Gatherer(const Pack& pack, const QString& search)
        : pack_(pack), words_(search.split(' ', Qt::SkipEmptyParts)) {}

    std::vector<Swatch> gather() {
        addTerrain();
        group(tr("Monsters"));
        for (const Monster& monster : pack_.monsters)
            add(Placement{.monster = monster.id});
        group(tr("Items"));
        for (const ItemClass& itemClass : pack_.classes) {
            const Placement ink = inkOf(pack_, itemClass);
            if (words_.isEmpty() || ink.ofClass)
                add(ink);
        }
        group(tr("Traps"));
        for (const TrapKind& trap : pack_.traps)
            add(Placement{.trap = trap.id});
        group(tr("Random for this depth"));
        for (const Chosen what : {Chosen::Monster, Chosen::Item, Chosen::Trap, Chosen::Gold})
            add(Placement{.random = what});
        addKinds();
        return std::move(swatches_);
    }

private:
    void addTerrain() {
        group(tr("Terrain"));
        for (const Terrain& terrain : pack_.terrain) {
            const Terrain& disguise = pack_.terrain[terrain.looksLike];
            QString name = translatedName(terrain.name);
            if (disguise.space == Space::Wall)
                name = tr("%1 in %2").arg(name, toQt(disguise.glyph));
            if (terrain.current != Direction::None)
                name = tr("%1 flowing %2").arg(name, translated(nameOf(terrain.current)));
            if (isUsable(pack_, terrain.id))
                add(terrain.id, Swatch::Shape::Tile, name);
        }
        add(Marker::Start);
        add(Marker::Goal);
    }

    void addKinds() {
        for (const ItemClass& itemClass : pack_.classes) {
            group(translatedName(capitalized(itemClass.name)));
            for (const ItemKind& kind : pack_.items) {
                if (kind.itemClass == itemClass.id)
                    add(inkOf(pack_, kind), Swatch::Shape::Line);
            }
        }
    }

    void group(const QString& heading) {
        heading_ = heading;
        listed_ = 0;
    }

    void add(const Ink& ink, Swatch::Shape shape = Swatch::Shape::Tile, const QString& fullName = {}) {
        if (listed_ > mostListed)
            return;
        const Figure figure = figureOf(pack_, ink);
        const QString name = fullName.isEmpty() ? translatedName(figure.name) : fullName;
        const auto isFound = [&](const QString& word) {
            return word == toQt(figure.glyph) ||
                   (word.size() > 1 && (name + ' ' + heading_).contains(word, Qt::CaseInsensitive)) ||
                   name.startsWith(word, Qt::CaseInsensitive) || (word == "of" && words_.size() > 1);
        };
        if (!std::ranges::all_of(words_, isFound))
            return;
        if (listed_++ == 0)
            swatches_.push_back({.name = heading_});
        if (listed_ > mostListed)
            swatches_.push_back({.name = tr("Search for the rest")});
        else
            swatches_.push_back({words_.isEmpty() ? shape : Swatch::Shape::Line, name, figure, ink});
    }

    const Pack& pack_;
    QStringList words_;
    QString heading_;
    int listed_ = 0;
    std::vector<Swatch> swatches_;
};

bool listAlike(const Pack& a, const Pack& b) {
    const auto listed = [](const Pack& pack) {
        return std::tie(pack.terrain, pack.monsters, pack.items, pack.classes, pack.traps, pack.heroes,
                        pack.rules);
    };
    return listed(a) == listed(b);
}

} // namespace

class PaletteModel : public QAbstractListModel {
public:
    using QAbstractListModel::QAbstractListModel;

    const Swatch& at(const QModelIndex& index) const {
        return swatches_.at(static_cast<std::size_t>(index.row()));
    }
    void reset(std::vector<Swatch> swatches) {
        beginResetModel();
        swatches_ = std::move(swatches);
        endResetModel();
    }
    QModelIndex firstWhere(const std::function<bool(const Swatch&)>& holds) const {
        const auto found = std::ranges::find_if(swatches_, [&](const Swatch& each) {
            return each.shape != Swatch::Shape::Heading && holds(each);
        });
        return index(static_cast<int>(found - swatches_.begin()));
    }

    int rowCount(const QModelIndex& parent) const override {
        return parent.isValid() ? 0 : static_cast<int>(swatches_.size());
    }
    Qt::ItemFlags flags(const QModelIndex& index) const override {
        return index.isValid() && at(index).shape != Swatch::Shape::Heading ? Qt::ItemIsEnabled
                                                                            : Qt::NoItemFlags;
    }
    QVariant data(const QModelIndex& index, int role) const override {
        if (!index.isValid())
            return {};
        if (role == Qt::ToolTipRole && at(index).shape != Swatch::Shape::Heading)
            return plainToolTip(at(index).name);
        return role == Qt::DisplayRole ? at(index).name : QVariant();
    }

private:
    std::vector<Swatch> swatches_;
};

namespace {

class SwatchPainter : public QStyledItemDelegate {
public:
    SwatchPainter(QListView& view, const PaletteModel& model, const Pen& pen)
        : QStyledItemDelegate(&view), view_(&view), model_(&model), pen_(&pen) {}

    QSize sizeHint(const QStyleOptionViewItem& /*option*/, const QModelIndex& index) const override {
        if (model_->at(index).shape == Swatch::Shape::Tile)
            return {theme::scaled(tileSide), theme::scaled(tileSide)};
        return {view_->viewport()->width() - 1, theme::scaled(swatchLineHeight)};
    }

    void paint(QPainter* painter, const QStyleOptionViewItem& option,
               const QModelIndex& index) const override {
        const Swatch& swatch = model_->at(index);
        const QRect box = option.rect.adjusted(0, 0, -3, swatch.shape == Swatch::Shape::Tile ? -3 : -1);
        if (swatch.shape == Swatch::Shape::Heading) {
            theme::drawLine(*painter, box.adjusted(0, 3, 0, 0), swatch.name, theme::font(12), theme::muted);
            return;
        }
        const bool tile = swatch.shape == Swatch::Shape::Tile;
        const bool hovered = option.state.testFlag(QStyle::State_MouseOver);
        const QColor fill = hovered ? theme::hovered() : (tile ? theme::background : theme::panel).color();
        theme::drawBox(*painter, box, fill, swatch.ink == pen_->ink() ? theme::accent.color() : fill);
        if (option.state.testFlag(QStyle::State_HasFocus))
            theme::drawFocus(*painter, box);
        const QRect glyph =
            tile ? box : QRect(box.topLeft(), QSize(theme::scaled(swatchLineHeight), box.height()));
        theme::drawLine(*painter, glyph, swatch.figure.glyph == U' ' ? "␣" : toQt(swatch.figure.glyph),
                        theme::glyphFont(tile ? 17 : 15), theme::colorOf(swatch.figure.color),
                        Qt::AlignHCenter);
        if (!tile)
            theme::drawLine(*painter, box.adjusted(theme::scaled(swatchLineHeight) + 2, 0, 0, 0), swatch.name,
                            theme::font(), theme::text);
    }

private:
    const QListView* view_;
    const PaletteModel* model_;
    const Pen* pen_;
};

} // namespace

Palette::Palette(OpenLevel& level, Pen& pen)
    : level_(&level), pen_(&pen), search_(new QLineEdit), caption_(form::sectionHeading({})),
      view_(new QListView), model_(new PaletteModel(this)) {
    caption_->setObjectName("paletteInk");
    caption_->setMinimumWidth(1);
    theme::pad(caption_, {0, 10, 0, 2});
    search_->setObjectName("paletteSearch");
    search_->setAccessibleName(tr("Search the palette"));
    search_->setPlaceholderText(tr("Search"));
    search_->setClearButtonEnabled(true);
    search_->setProperty("compact", true);
    theme::fixHeight(search_, theme::controlHeight);
    view_->setObjectName("palette");
    view_->setAccessibleName(tr("Palette"));
    view_->setModel(model_);
    view_->setItemDelegate(new SwatchPainter(*view_, *model_, pen));
    view_->setFlow(QListView::LeftToRight);
    view_->setWrapping(true);
    view_->setResizeMode(QListView::Adjust);
    view_->setVerticalScrollMode(QAbstractItemView::ScrollPerPixel);
    view_->setVerticalScrollBarPolicy(Qt::ScrollBarAlwaysOn);
    view_->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    view_->viewport()->setAttribute(Qt::WA_Hover);

    auto* searchLine = new QHBoxLayout;
    searchLine->setContentsMargins(0, 0, theme::margin - 4, 0);
    searchLine->addWidget(search_);
    auto* column = new QVBoxLayout(this);
    column->setContentsMargins(theme::margin, 0, 0, 0);
    column->setSpacing(4);
    column->addWidget(caption_);
    column->addLayout(searchLine);
    column->addWidget(view_, 1);

    connect(&level, &OpenLevel::changed, this, [this] { refill(false); });
    connect(&pen, &Pen::equipped, this, &Palette::showInk);
    connect(search_, &QLineEdit::textChanged, this, [this] { refill(true); });
    connect(view_, &QListView::clicked, this, &Palette::choose);
    connect(view_, &QListView::activated, this, &Palette::choose);
}

void Palette::focusSearch() {
    search_->setFocus();
    search_->selectAll();
}

void Palette::showEvent(QShowEvent* /*event*/) {
    refill(false);
}

void Palette::refill(bool anyway) {
    if (!isVisible() || (!anyway && listed_ && listAlike(*listed_, level_->pack())))
        return;
    listed_ = level_->document().sharedPack();
    std::vector<Swatch> swatches = Gatherer(*listed_, search_->text()).gather();
    if (swatches.empty())
        swatches.push_back({.name = tr("Nothing has that name")});
    model_->reset(std::move(swatches));
    showInk();
}

void Palette::showInk() {
    caption_->setText(tr("Palette  ·  %1").arg(translatedName(figureOf(level_->pack(), pen_->ink()).name)));
    caption_->setToolTip(plainToolTip(caption_->text()));
    view_->viewport()->update();
}

void Palette::choose(const QModelIndex& index) {
    if (!index.flags().testFlag(Qt::ItemIsEnabled))
        return;
    pen_->setInk(model_->at(index).ink);
    Q_EMIT done();
}

/// These are the keys that the search box and the list have passed on.
void Palette::keyPressEvent(QKeyEvent* event) {
    const QString wanted = search_->text().trimmed();
    QModelIndex best = model_->firstWhere([&](const Swatch& each) { return each.name == wanted; });
    if (!best.isValid())
        best = model_->firstWhere([](const Swatch& /*any*/) { return true; });
    if (event->key() == Qt::Key_Escape) {
        search_->clear();
        Q_EMIT done();
    } else if (search_->hasFocus() && event->key() == Qt::Key_Down) {
        view_->setFocus();
        view_->setCurrentIndex(best);
    } else if (search_->hasFocus() && (event->key() == Qt::Key_Return || event->key() == Qt::Key_Enter)) {
        choose(best);
        if (best.isValid())
            search_->clear();
    } else {
        event->ignore();
    }
}

} // namespace yendor
