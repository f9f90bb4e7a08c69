import '../../entries/main.js';
