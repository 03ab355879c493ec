fn main() -> tauri::Result<()> {
    let mut context = tauri::generate_context!();
    // The benchmark keeps the web view's files out of the user's own folders.
    let folder = std::env::var_os("ADJOIN_DATA_DIR");
    context.config_mut().app.app_directories_override =
        folder.map(|folder| tauri::utils::config::AppDirectoriesOverride::Root(folder.into()));
    tauri::Builder::default().run(context)
}
