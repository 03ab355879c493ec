package games.adjoin.play

import android.content.Intent
import android.content.pm.ActivityInfo
import android.content.res.Configuration
import android.media.AudioManager
import android.os.Bundle
import android.view.View
import android.webkit.JavascriptInterface
import android.webkit.WebView
import androidx.activity.OnBackPressedCallback
import androidx.activity.enableEdgeToEdge
import androidx.core.view.ViewCompat
import androidx.core.view.WindowInsetsCompat
import kotlin.math.roundToInt

class MainActivity : TauriActivity() {
  private var page: WebView? = null

  // Tauri's own callback stays with the first activity, and is lost when the system makes another.
  private val back = object : OnBackPressedCallback(false) {
    override fun handleOnBackPressed() {
      page?.evaluateJavascript("dispatchEvent(new Event('androidback'))", null)
    }
  }

  inner class Bridge {
    @JavascriptInterface
    fun wantBack(wanted: Boolean) {
      runOnUiThread { back.isEnabled = wanted }
    }

    @JavascriptInterface
    fun share(message: String) {
      val send = Intent(Intent.ACTION_SEND).setType("text/plain").putExtra(Intent.EXTRA_TEXT, message)
      runOnUiThread { startActivity(Intent.createChooser(send, null)) }
    }
  }

  override fun onCreate(savedInstanceState: Bundle?) {
    // The system repeats the first intent when it brings the app back, and its link has been opened.
    val fromRecents = (intent.flags and Intent.FLAG_ACTIVITY_LAUNCHED_FROM_HISTORY) != 0
    if (fromRecents || savedInstanceState != null) intent.data = null
    enableEdgeToEdge()
    super.onCreate(savedInstanceState)
    volumeControlStream = AudioManager.STREAM_MUSIC
    onBackPressedDispatcher.addCallback(this, back)

    // WebView before 140 tells the page of no insets, so the page is kept clear of them here.
    val content = findViewById<View>(android.R.id.content)
    ViewCompat.setOnApplyWindowInsetsListener(content) { view, insets ->
      val covered = insets.getInsets(
        WindowInsetsCompat.Type.systemBars() or
          WindowInsetsCompat.Type.displayCutout() or
          WindowInsetsCompat.Type.ime()
      )
      view.setPadding(covered.left, covered.top, covered.right, covered.bottom)
      WindowInsetsCompat.CONSUMED
    }
  }

  // This comes before the page loads. A new page is at its home screen, which may turn.
  override fun onWebViewCreate(webView: WebView) {
    page = webView
    webView.addJavascriptInterface(Bridge(), "androidActivity")
    requestedOrientation = ActivityInfo.SCREEN_ORIENTATION_UNSPECIFIED
    scaleText(resources.configuration)
  }

  // The bars follow a change between light and dark, which doesn't restart the activity.
  override fun onConfigurationChanged(newConfig: Configuration) {
    super.onConfigurationChanged(newConfig)
    enableEdgeToEdge()
    window.decorView.setBackgroundColor(getColor(R.color.paper))
    scaleText(newConfig)
  }

  // The web view's own zoom enlarges letters but not their tiles. The page's layout follows its rem.
  private fun scaleText(config: Configuration) {
    val settings = page?.settings ?: return
    settings.textZoom = 100
    settings.defaultFontSize = (16 * config.fontScale).roundToInt()
  }
}
