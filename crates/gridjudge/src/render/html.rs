//! A scene as one page that works offline.
