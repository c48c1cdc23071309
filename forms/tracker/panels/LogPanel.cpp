#include "forms/tracker/panels/LogPanel.h"

#include "forms/common/Controls.h"
#include "forms/common/ElidedLabel.h"
#include "forms/common/Theme.h"
#include "forms/tracker/tasks/StepTask.h"
#include "forms/tracker/tasks/TaskPanel.h"
#include "model/game/steps/Corrections.h"
#include "rules/base/Tr.h"

#include <QBoxLayout>
#include <QCache>
#include <QHeaderView>
#include <QKeyEvent>
#include <QPainter>
#include <QStaticText>
#include <QTableView>

namespace vaward {
namespace {

/// A game's steps as rows, put into words only when they are shown.
class LogModel : public QAbstractTableModel
{
public:
    enum Column { Number, Text, Columns };
    static constexpr int replacedRole = Qt::UserRole;

    LogModel(const GameSession &session, QObject *parent) : QAbstractTableModel(parent), m_session(session)
    {
        connect(&session, &GameSession::changed, this, [this] {
            beginResetModel();
            m_lines.clear();
            endResetModel();
        });
    }

    int rowCount(const QModelIndex &parent) const override
    {
        return parent.isValid() ? 0 : m_session.game().head;
    }
    int columnCount(const QModelIndex &) const override { return Columns; }
    int stepAt(const QModelIndex &index) const { return m_session.game().head - 1 - index.row(); }

    QVariant data(const QModelIndex &index, int role) const override
    {
        const int step = stepAt(index);
        if (step < 0)
            return {};
        if (role == replacedRole)
            return isReplaced(m_session.game(), step);
        if (role == Qt::DisplayRole)
            return index.column() == Number ? QString::number(step + 1) : lineOf(step);
        return role == Qt::ToolTipRole ? asToolTip(lineOf(step)) : QVariant();
    }

private:
    QString lineOf(int step) const
    {
        QString &line = m_lines[step];
        if (line.isEmpty())
            line = m_session.account(step).line();
        return line;
    }

    const GameSession &m_session;
    mutable QHash<int, QString> m_lines;
};

/// Wraps each line. The log is painted at every step, so it keeps the lines that it has laid out.
class LogDelegate : public QAbstractItemDelegate
{
public:
    using QAbstractItemDelegate::QAbstractItemDelegate;

    void paint(QPainter *painter, const QStyleOptionViewItem &option, const QModelIndex &index) const override
    {
        if (option.state.testFlag(QStyle::State_Selected))
            painter->fillRect(option.rect, theme().selection);
        QFont font = option.font;
        font.setStrikeOut(index.column() == LogModel::Text && index.data(LogModel::replacedRole).toBool());
        painter->setFont(font);
        painter->setPen(index.column() == LogModel::Number || font.strikeOut() ? theme().muted : theme().ink);
        painter->drawStaticText(option.rect.topLeft() + QPoint(0, padding), laidOut(index, option));
    }

    QSize sizeHint(const QStyleOptionViewItem &option, const QModelIndex &index) const override
    {
        return laidOut(index, option).size().toSize() + QSize(0, 2 * padding);
    }

private:
    static constexpr int padding = 2;
    /// Only a note is longer. Its step shows all of it.
    static constexpr int longestLine = 500;

    const QStaticText &laidOut(const QModelIndex &index, const QStyleOptionViewItem &option) const
    {
        const QString line = index.data().toString();
        const std::pair key(line.size() > longestLine ? line.left(longestLine) + u'…' : line,
                            option.rect.width());
        if (!m_lines.contains(key)) {
            auto *text = new QStaticText(key.first);
            text->setTextFormat(Qt::PlainText);
            text->setTextWidth(key.second);
            text->prepare({}, option.font);
            m_lines.insert(key, text);
        }
        return *m_lines[key];
    }

    mutable QCache<std::pair<QString, int>, QStaticText> m_lines{200};
};

/// It measures only the rows in sight. It takes only the keys that move up and down, so that the tracker's
/// keys work from it.
class LogView : public QTableView
{
public:
    void fitRowsInSight()
    {
        QStyleOptionViewItem option;
        initViewItemOption(&option);
        option.rect = QRect(0, 0, viewport()->width() - columnWidth(LogModel::Number), 0);
        for (int row = std::max(0, rowAt(0));
             row < model()->rowCount() && rowViewportPosition(row) < viewport()->height(); ++row)
            setRowHeight(row, itemDelegate()->sizeHint(option, model()->index(row, LogModel::Text)).height());
    }

protected:
    void keyPressEvent(QKeyEvent *event) override
    {
        constexpr std::array own{Qt::Key_Up,       Qt::Key_Down, Qt::Key_PageUp,
                                 Qt::Key_PageDown, Qt::Key_Home, Qt::Key_End};
        if (std::ranges::find(own, Qt::Key(event->key())) == own.end() && !event->matches(QKeySequence::Copy))
            return event->ignore();
        QTableView::keyPressEvent(event);
        event->accept();
    }

    void resizeEvent(QResizeEvent *event) override
    {
        QTableView::resizeEvent(event);
        fitRowsInSight();
    }

    void scrollContentsBy(int right, int down) override
    {
        QTableView::scrollContentsBy(right, down);
        fitRowsInSight();
    }
};

} // namespace

LogPanel::LogPanel(TaskPanel &tasks, QWidget *parent) : QFrame(parent)
{
    setProperty("role", "panel");
    auto *model = new LogModel(tasks.session(), this);
    auto *view = named(new LogView, "log", Tr::tr("Log"));
    setFocusProxy(view);
    view->setModel(model);
    view->setItemDelegate(new LogDelegate(view));
    view->setShowGrid(false);
    view->setWordWrap(false);
    view->setTabKeyNavigation(false);
    view->setSelectionBehavior(QAbstractItemView::SelectRows);
    view->setSelectionMode(QAbstractItemView::SingleSelection);
    view->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    view->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Ignored);
    view->horizontalHeader()->hide();
    view->horizontalHeader()->setDefaultSectionSize(scaled(42));
    view->horizontalHeader()->setStretchLastSection(true);
    view->verticalHeader()->hide();
    view->verticalHeader()->setMinimumSectionSize(0);
    view->verticalHeader()->setDefaultSectionSize(scaled(21));
    view->setVerticalScrollMode(QAbstractItemView::ScrollPerPixel);
    connect(&tasks.session(), &GameSession::changed, view, [view] {
        view->scrollToTop();
        view->fitRowsInSight();
    });
    const auto open = [&tasks, model](const QModelIndex &index) {
        tasks.start(new StepTask(tasks, model->stepAt(index)));
    };
    connect(view, &QTableView::clicked, &tasks, open);
    connect(view->selectionModel(), &QItemSelectionModel::selectionChanged, &tasks,
            [open](const QItemSelection &selected) {
                if (!selected.isEmpty())
                    open(selected.indexes().first());
            });

    auto *heading = new QHBoxLayout;
    heading->addWidget(makeLabel(Tr::tr("Log"), TextRole::Section));
    auto *hint = new ElidedLabel(TextRole::Small);
    hint->setText(Tr::tr("Choose a step to see why, or to correct it"));
    hint->setAlignment(Qt::AlignRight | Qt::AlignVCenter);
    heading->addWidget(hint, 1);
    auto *column = new QVBoxLayout(this);
    column->setContentsMargins(12, 8, 12, 6);
    column->addLayout(heading);
    column->addWidget(view, 1);
}

} // namespace vaward
