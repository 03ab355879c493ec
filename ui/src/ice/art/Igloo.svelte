<!-- An igloo, 52 across. -->
<script lang="ts"></script>

<g stroke="#2b5f7e" stroke-linejoin="round" stroke-linecap="round">
  <ellipse cy="14" rx="28" ry="5" fill="#1b5577" opacity="0.25" stroke="none" />
  <path d="M-25 12a25 27 0 0 1 50 0q-25 7-50 0z" fill="white" stroke-width="1.6" />
  <path
    d="M-23 3q23 5 46 0M-18-6q18 4 36 0M-6-14l-2 9M8-13l2 8M0-4v8M-15-5l-2 9M15-5l2 9M-17 5v8M18 5v8"
    fill="none"
    stroke="#9cc6dc"
  />
  <path d="M-11 16v-5a11 11 0 0 1 22 0v5z" fill="white" stroke-width="1.4" />
  <path d="M-6 16v-4a6 6 0 0 1 12 0v4z" fill="#ffb648" stroke-width="1.2" />
</g>
