#include "forms/fair/BattleView.h"

#include "forms/common/Controls.h"
#include "forms/common/Theme.h"
#include "forms/fair/FallsImage.h"
#include "forms/map/MarkerArt.h"
#include "model/game/state/PieceWords.h"
#include "model/game/state/TableLayout.h"
#include "model/scenario/Curves.h"
#include "rules/base/Tr.h"

#include <QHelpEvent>
#include <QPainterPath>
#include <QToolTip>

#include <cmath>

namespace vaward {
namespace {

Emblem emblemOfPiece(const GameState &game, const Piece &piece)
{
    if (piece.isUnit())
        return emblemOf(typeOf(game.scenario(), game.identity(piece)));
    if (piece.leader)
        return piece.general ? Emblem::Crown : Emblem::Banner;
    return game.setup().spellsOf(piece.id).empty() ? Emblem::Star : Emblem::Staff;
}

Points pointsOf(const QList<Point> &path)
{
    Points points;
    std::ranges::transform(path, std::back_inserter(points), pointOf);
    return points;
}

/// With its end drawn back by `gap`, so that an arrow's head is not under a counter.
Points stoppingShort(Points path, double gap)
{
    const QPointF last = path.last() - path[path.size() - 2];
    path.last() -= unitVector(last) * std::min(gap, lengthOf(last) * 0.9);
    return path;
}

} // namespace

BattleView::BattleView()
{
    named(this, "battleView", Tr::tr("Map"));
    setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Expanding);
    setMinimumSize(300, 200);
    m_march.setStartValue(0.0);
    m_march.setEndValue(1.0);
    m_march.setDuration(450);
    m_march.setEasingCurve(QEasingCurve::InOutSine);
    connect(&m_march, &QVariantAnimation::valueChanged, this, qOverload<>(&QWidget::update));
}

void BattleView::showScenario(const Scenario &scenario)
{
    m_scenario = tableFor(scenario);
    m_scenario.map.features.removeIf([](const Feature &each) { return each.kind == Feature::Kind::Block; });
    m_replay.reset();
    m_ground = {};
    showFalls({});
}

void BattleView::showFalls(const Falls &falls)
{
    if (falls != m_falls) {
        m_falls = falls;
        m_fallsImage = {};
    }
    update();
}

void BattleView::showFrame(std::shared_ptr<const BattleReplay> replay, int frame, bool marching)
{
    if (replay != m_replay) {
        m_replay = std::move(replay);
        m_emblems.clear();
        for (const Piece &piece : m_replay->end.pieces)
            m_emblems.append(emblemOfPiece(m_replay->end, piece));
    }
    m_frame = frame;
    m_march.stop();
    if (marching && frame > 0)
        m_march.start();
    setAccessibleDescription(this->frame().caption);
    update();
}

void BattleView::showLayers(Layers layers)
{
    m_layers = layers;
    update();
}

MapStyle BattleView::mapStyle() const
{
    MapStyle style{.measurements = false, .onDark = theme().dark};
    if (!m_replay)
        return style;
    style.holders.emplace();
    for (qsizetype place = 0; place < m_scenario.objectives.size(); ++place) {
        if (const std::optional<SideId> holder = frame().holders[size_t(place)])
            style.holders->insert(m_scenario.objectives[place].id, *holder);
    }
    return style;
}

QTransform BattleView::placing() const
{
    return MapPainter(m_scenario, mapStyle()).transformFor(rect());
}

Tone BattleView::toneOf(PieceId piece) const
{
    return sideTone(m_scenario, m_replay->end[piece].side);
}

Base BattleView::baseOf(PieceId piece) const
{
    Base base = frame().stands[piece.place()].base;
    const auto move = std::ranges::find(frame().moves, piece, &BattleFrame::Move::piece);
    if (m_march.state() != QAbstractAnimation::Running || move == frame().moves.end())
        return base;
    const double done = m_march.currentValue().toDouble();
    QPainterPath path;
    path.addPolygon(pointsOf(move->path));
    if (path.length() > 0) {
        const QPointF place = path.pointAtPercent(done);
        base.at = {place.x(), place.y()};
    }
    if (const auto &earlier = m_replay->frames[m_frame - 1].stands; piece.place() < earlier.size())
        base.facing -= (1 - done) * std::remainder(base.facing - earlier[piece.place()].base.facing, 360);
    return base;
}

QString BattleView::tipAt(QPointF position) const
{
    if (!m_replay || !m_layers.counters)
        return {};
    const GameState &game = m_replay->end;
    const QPointF place = placing().inverted().map(position);
    QStringList lines;
    for (size_t index = 0; index < frame().stands.size(); ++index) {
        const BattleFrame::Position &stand = frame().stands[index];
        const Piece &piece = game.pieces[index];
        const Base &base =
            stand.with && !piece.isUnit() ? frame().stands[stand.with.place()].base : stand.base;
        if (stand.place != Place::Table || base.squaredDistanceTo({place.x(), place.y()}) > 0)
            continue;
        lines.append(piece.isUnit() ? Tr::tr("%1: %2 of %3 left")
                                          .arg(pieceTitle(game, piece), QString::number(stand.left),
                                               QString::number(stand.strength))
                                    : labelOf(game, piece.id).shown());
    }
    return lines.join('\n');
}

bool BattleView::event(QEvent *event)
{
    if (event->type() != QEvent::ToolTip)
        return QWidget::event(event);
    const auto *help = static_cast<QHelpEvent *>(event);
    QToolTip::showText(help->globalPos(), asToolTip(tipAt(help->pos())), this);
    return true;
}

void BattleView::paintEvent(QPaintEvent *)
{
    QPainter painter(this);
    paintGround(painter);
    const QTransform transform = placing();
    painter.setRenderHints(QPainter::Antialiasing | QPainter::SmoothPixmapTransform);
    painter.setTransform(transform);
    painter.setClipRect(tableOf(m_scenario.map));
    if (m_layers.falls) {
        if (m_fallsImage.isNull())
            m_fallsImage = fallsImage(m_falls, m_ground.width());
        painter.drawImage(QRectF({}, QSizeF(m_falls.columns, m_falls.rows) * m_falls.square), m_fallsImage);
    }
    if (!m_replay)
        return;
    const Ink ink(painter, scaled(1000) / 1000.0 / transform.m11(), true);
    paintTracks(ink);
    if (m_layers.counters)
        paintCounters(ink);
}

void BattleView::paintGround(QPainter &painter)
{
    const QSize pixels = size() * devicePixelRatioF();
    if (const MapStyle style = mapStyle(); m_ground.size() != pixels || style != m_groundStyle) {
        m_groundStyle = style;
        m_fallsImage = {};
        m_ground = QPixmap(pixels);
        m_ground.setDevicePixelRatio(devicePixelRatioF());
        m_ground.fill(Qt::transparent);
        QPainter onGround(&m_ground);
        MapPainter(m_scenario, style).paint(onGround, rect());
    }
    painter.drawPixmap(0, 0, m_ground);
}

void BattleView::paintTracks(const Ink &ink) const
{
    QPainter &painter = ink.painter();
    painter.setOpacity(0.55);
    for (int earlier = 0; m_layers.routes && earlier <= m_frame; ++earlier) {
        for (const BattleFrame::Move &move : m_replay->frames[earlier].moves)
            ink.line(pointsOf(move.path), ink.pen(toneOf(move.piece), 1.3));
    }
    painter.setOpacity(0.8);
    if (m_layers.counters && m_march.state() != QAbstractAnimation::Running) {
        for (const BattleFrame::Move &move : frame().moves) {
            if (m_replay->end[move.piece].isUnit())
                paintTrack(ink, stoppingShort(pointsOf(move.path), baseOf(move.piece).halfDepth),
                           toneOf(move.piece));
        }
    }
    painter.setOpacity(1);
}

void BattleView::paintCounters(const Ink &ink) const
{
    const GameState &game = m_replay->end;
    const auto pieces = std::span(game.pieces).first(frame().stands.size());
    for (const Piece &piece : pieces) {
        if (piece.isUnit() && isLost(frame().stands[piece.id.place()].place))
            paintLoss(ink, pointOf(baseOf(piece.id).at), toneOf(piece.id));
    }
    for (const Piece &piece : pieces) {
        const BattleFrame::Position &stand = frame().stands[piece.id.place()];
        if (piece.isUnit() && stand.place == Place::Table) {
            paintCounter(ink, {baseOf(piece.id), game.code(piece.id), m_emblems[qsizetype(piece.id.place())],
                               toneOf(piece.id), double(stand.left) / std::max(1, stand.strength)});
        }
    }
    for (const Piece &piece : pieces) {
        const BattleFrame::Position &stand = frame().stands[piece.id.place()];
        if (piece.isUnit() || stand.place != Place::Table)
            continue;
        const Base base = baseOf(stand.with ? stand.with : piece.id);
        const QPointF corner =
            stand.with ? turnedBy({base.halfWidth, base.halfDepth}, base.facing) : QPointF();
        paintCharacter(ink, pointOf(base.at) + corner, m_emblems[qsizetype(piece.id.place())],
                       toneOf(piece.id));
    }
    for (const BattleFrame::Blow &blow : frame().blows) {
        const Base from = baseOf(blow.pieces.attacker);
        const Base to = baseOf(blow.pieces.defender);
        if (blow.kind == CombatKind::Shooting) {
            const QPointF front = pointOf(from.at) + turnedBy({0, -from.halfDepth}, from.facing);
            paintTrack(ink, stoppingShort({front, pointOf(to.at)}, to.halfDepth), tones::ink, true);
        }
    }
}

} // namespace vaward
