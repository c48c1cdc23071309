#pragma once

#include <QAbstractItemDelegate>

namespace vaward {

class ArmyTreeModel;

/// Paints the rows of an army's tree.
class ArmyRowDelegate : public QAbstractItemDelegate
{
public:
    ArmyRowDelegate(const ArmyTreeModel &model, QObject *parent);

    /// How far numbers stand in from the left. A division's arrow is in that margin.
    static int indent();

    void paint(QPainter *painter, const QStyleOptionViewItem &option,
               const QModelIndex &index) const override;
    QSize sizeHint(const QStyleOptionViewItem &option, const QModelIndex &index) const override;

private:
    const ArmyTreeModel &m_model;
};

} // namespace vaward
