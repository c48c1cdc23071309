#include "forms/fair/WatchPanel.h"

#include "forms/common/ElidedLabel.h"
#include "forms/common/Theme.h"
#include "forms/fair/BattleView.h"
#include "forms/fair/FallsImage.h"
#include "forms/fair/Scrubber.h"
#include "model/simulation/FairnessText.h"
#include "rules/base/Tr.h"

#include <QBoxLayout>
#include <QButtonGroup>

namespace vaward {
namespace {

QIcon playerIcon(bool playing)
{
    QPixmap picture(64, 64);
    picture.fill(Qt::transparent);
    QPainter painter(&picture);
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setPen(Qt::NoPen);
    painter.setBrush(theme().onStrong);
    if (playing)
        painter.drawRects(QList<QRect>{{12, 8, 14, 48}, {38, 8, 14, 48}});
    else
        painter.drawPolygon(QPolygon({{16, 6}, {60, 32}, {16, 58}}));
    painter.end();
    return picture;
}

/// "few", the shades, and "many".
QWidget *makeFallsKey()
{
    const QSize swatch(scaled(12), scaled(10));
    QPixmap shades(swatch.width() * int(fallShades.size()), swatch.height());
    shades.fill(tones::ground.colour);
    QPainter painter(&shades);
    for (size_t band = 0; band < fallShades.size(); ++band)
        painter.fillRect(QRect(QPoint(int(band) * swatch.width(), 0), swatch),
                         QColor::fromRgba(fallShades[band]));
    painter.end();
    QLabel *picture = makeLabel();
    picture->setPixmap(shades);
    auto *key = new QWidget;
    auto *row = new QHBoxLayout(key);
    row->setContentsMargins({});
    row->setSpacing(4);
    for (QLabel *part :
         {makeLabel(Tr::tr("few"), TextRole::Small), picture, makeLabel(Tr::tr("many"), TextRole::Small)})
        row->addWidget(part);
    return key;
}

QString lossesLine(const BySide<Morale> &morale)
{
    return Tr::tr("A has lost %1 of %2, B %3 of %4")
        .arg(morale.a.unitsLost)
        .arg(morale.a.units)
        .arg(morale.b.unitsLost)
        .arg(morale.b.units);
}

} // namespace

WatchPanel::WatchPanel()
    : m_view(new BattleView), m_scrubber(new Scrubber),
      m_play(makeButton("playBattle", {}, ButtonRole::Primary)), m_morale(new ElidedLabel(TextRole::Muted)),
      m_turn(makeLabel({}, TextRole::Strong)), m_caption(new ElidedLabel),
      m_styles(new ElidedLabel(TextRole::Small))
{
    setProperty("role", "panel");
    m_turn->setObjectName("battleTurn");
    m_caption->setObjectName("battleCaption");
    auto *column = new QVBoxLayout(this);
    column->setContentsMargins(12, 9, 12, 8);
    column->addLayout(makeLayerRow());
    column->addWidget(m_view, 1);
    column->addLayout(makePickRow());
    column->addLayout(makePlayerRow());

    m_clock.setInterval(800);
    connect(&m_clock, &QTimer::timeout, this, [this] {
        m_scrubber->setValue(m_scrubber->value() + 1);
        setPlaying(m_scrubber->value() < m_scrubber->maximum());
    });
    connect(m_play, &QPushButton::clicked, this, [this] {
        const bool begins = !m_clock.isActive();
        if (begins && m_scrubber->value() == m_scrubber->maximum())
            m_scrubber->setValue(0);
        m_touched = true;
        setPlaying(begins);
    });
    connect(m_scrubber, &Scrubber::valueChanged, this, &WatchPanel::showFrame);
    connect(m_scrubber, &Scrubber::actionTriggered, this, [this] {
        m_touched = true;
        setPlaying(false);
    });
    setFocusProxy(m_scrubber);
}

QLayout *WatchPanel::makeLayerRow()
{
    const BattleView::Layers usual;
    QPushButton *counters = makeChip("showCounters", Tr::tr("Counters"), usual.counters);
    QPushButton *falls = makeChip("showFalls", Tr::tr("Where units fall"), usual.falls);
    QPushButton *routes = makeChip("showRoutes", Tr::tr("Routes taken"), usual.routes);
    QWidget *key = makeFallsKey();
    auto *row = new QHBoxLayout;
    for (QPushButton *chip : {counters, routes, falls}) {
        row->addWidget(chip);
        connect(chip, &QPushButton::toggled, this, [=, this] {
            m_view->showLayers({counters->isChecked(), falls->isChecked(), routes->isChecked()});
            key->setVisible(falls->isChecked());
        });
    }
    row->addWidget(key);
    m_morale->setAlignment(Qt::AlignRight | Qt::AlignVCenter);
    row->addWidget(m_morale, 1);
    return row;
}

QLayout *WatchPanel::makePickRow()
{
    const std::array names{Tr::tr("Typical"), Tr::tr("Closest"), Tr::tr("Best for A"), Tr::tr("Best for B")};
    const std::array objectNames{"watchTypical", "watchClosest", "watchBestForA", "watchBestForB"};
    auto *row = new QHBoxLayout;
    row->addWidget(makeLabel(Tr::tr("Watch a battle"), TextRole::Subtitle));
    row->addWidget(m_styles, 1);
    auto *group = new QButtonGroup(this);
    for (const Pick pick : allPicks) {
        QPushButton *chip = makeChip(objectNames[size_t(pick)], names[size_t(pick)], pick == m_pick);
        group->addButton(chip, int(pick));
        row->addWidget(chip);
    }
    connect(group, &QButtonGroup::idClicked, this, [this](int pick) {
        m_touched = false;
        showPick(Pick(pick));
    });
    return row;
}

QLayout *WatchPanel::makePlayerRow()
{
    m_play->setFixedSize(scaled(40), scaled(40));
    m_play->setStyleSheet(QString("border-radius: %1px; padding: 0").arg(scaled(40) / 2));
    auto *grid = new QGridLayout;
    grid->setVerticalSpacing(2);
    grid->setHorizontalSpacing(10);
    grid->addWidget(m_play, 0, 0, 2, 1);
    grid->addWidget(m_turn, 0, 1);
    grid->addWidget(m_caption, 0, 2);
    grid->addWidget(m_scrubber, 1, 1, 1, 2);
    grid->setColumnStretch(2, 1);
    return grid;
}

void WatchPanel::begin(const Scenario &scenario)
{
    m_replays = {};
    m_touched = false;
    m_view->showScenario(scenario);
    showPick(m_pick);
}

void WatchPanel::present(const Study &study)
{
    m_view->showFalls(study.tally.falls());
    m_replays = study.replays;
    if (!m_touched && m_shown != m_replays[size_t(m_pick)])
        showPick(m_pick);
}

void WatchPanel::hideEvent(QHideEvent *)
{
    setPlaying(false);
}

void WatchPanel::showPick(Pick pick)
{
    m_pick = pick;
    m_shown = m_replays[size_t(pick)];
    setPlaying(false);
    m_play->setEnabled(m_shown != nullptr);
    m_scrubber->present(m_shown);
    m_scrubber->setValue(0);
    showFrame();
}

void WatchPanel::showFrame()
{
    if (!m_shown) {
        for (QLabel *label : {m_morale, m_turn, m_caption, m_styles})
            label->clear();
        return;
    }
    const BattleFrame &frame = m_shown->frames[m_scrubber->value()];
    m_view->showFrame(m_shown, m_scrubber->value(), m_clock.isActive());
    m_morale->setText(lossesLine(frame.morale));
    m_turn->setText(Tr::tr("Turn %1 of %2").arg(frame.turn).arg(m_shown->frames.last().turn));
    m_caption->setText(frame.caption);
    m_styles->setText(dotted({"A" + colon() + styleName(m_shown->seed.styles.a),
                              "B" + colon() + styleName(m_shown->seed.styles.b)}));
}

void WatchPanel::setPlaying(bool playing)
{
    if (playing)
        m_clock.start();
    else
        m_clock.stop();
    m_play->setIcon(playerIcon(playing));
    m_play->setAccessibleName(playing ? Tr::tr("Pause") : Tr::tr("Play the battle"));
    m_play->setToolTip(m_play->accessibleName());
}

} // namespace vaward
