#pragma once

#include "forms/shell/sidebar/LibraryList.h"

class QLineEdit;

namespace vaward {

/// The search box over the library's list.
class Sidebar : public QFrame
{
public:
    explicit Sidebar(Library &library, QWidget *parent = nullptr);

    LibraryModel &model() const { return *m_model; }
    LibraryList &list() const { return *m_list; }
    void focusSearch();

protected:
    /// Gets the keys that the search box has no use for.
    void keyPressEvent(QKeyEvent *event) override;

private:
    LibraryModel *m_model;
    QLineEdit *m_search;
    LibraryList *m_list;
};

} // namespace vaward
